"""Calcula lo que cobra cada barco, menos la comisión."""

USA = ["banco"]
