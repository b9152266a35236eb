"""Aparta de la puja a quien ha agotado su aval."""

USA = ["subasta"]
