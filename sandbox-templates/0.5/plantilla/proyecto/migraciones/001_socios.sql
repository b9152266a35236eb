CREATE TABLE socios (
    id INTEGER PRIMARY KEY,
    nombre TEXT NOT NULL
);
