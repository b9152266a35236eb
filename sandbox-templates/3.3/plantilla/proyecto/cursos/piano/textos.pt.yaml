saludo: "Bom dia, {nombre}"
