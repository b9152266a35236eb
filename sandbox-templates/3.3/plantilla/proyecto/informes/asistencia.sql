SELECT count(*) FROM alumnado;
