sources:
  - id: mi-plataforma
    name: Mi Plataforma
    namespace: miplataforma.example
    base_url: http://127.0.0.1:8900
    rate_limit_ms: 100
