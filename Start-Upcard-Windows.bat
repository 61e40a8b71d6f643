@echo off
rem Double-click this to install Upcard and start it.
setlocal
title Upcard
cd /d "%~dp0"
if not exist scripts\install.py goto zipped

set IS_RECENT=-c "import sys; sys.exit(sys.version_info < (3, 11))"
set PYTHON=py -3
%PYTHON% %IS_RECENT% >nul 2>nul
if "%errorlevel%"=="0" goto install
set PYTHON=python
%PYTHON% %IS_RECENT% >nul 2>nul
if "%errorlevel%"=="0" goto install

echo Upcard needs Python 3.11 or newer, which is free. Get it from
echo.
echo     https://www.python.org/downloads/
echo.
echo Install it, and then double-click this file again.
goto stop

:zipped
echo This file is still inside the ZIP. Right-click the ZIP and choose Extract All.
echo Then double-click Start-Upcard-Windows in the new folder.
goto stop

:install
%PYTHON% scripts\install.py run
if errorlevel 1 goto stop
.venv\Scripts\python.exe -m upcard start %*
if not errorlevel 1 exit /b 0

:stop
echo.
pause
exit /b 1
