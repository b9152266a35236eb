CREATE TABLE alumnado (id INTEGER);
