"""Resta lo vendido de la cuota anual de cada especie."""
