"""`upcard demo`: a league in its fifth week, on throwaway data, with a night playing itself."""

from .running import run_demo

__all__ = ["run_demo"]
