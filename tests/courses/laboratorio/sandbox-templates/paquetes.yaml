anthropic: {version: 2.25.0, descarga_mb: 7}
