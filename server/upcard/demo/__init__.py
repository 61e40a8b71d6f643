"""`upcard demo`: a night that plays itself, on throwaway data."""

from .running import run_demo

__all__ = ["run_demo"]
