id: prueba
titulo: Prueba
bloques: [{numero: 1, titulo: Arriba}]
