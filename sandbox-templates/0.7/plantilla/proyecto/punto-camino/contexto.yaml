presupuesto: 400
