"""Prepara las transferencias del día."""
