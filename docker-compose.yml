# The variables come from a .env file; see docs/deployment.md.
services:
  brain:
    build: .
    init: true
    restart: unless-stopped
    ports:
      - 127.0.0.1:8000:8000
    env_file:
      - path: .env
        required: false
    environment:
      PORT: 8000
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?choose a password of at least 8 characters, with no slash}
      BRAIN_API_KEY: ${BRAIN_API_KEY:?choose a key of at least 16 characters}
      MOCK_API_BASE_URL: ${MOCK_API_BASE_URL:?give the address of the company's API}
      MOCK_API_TOKEN: ${MOCK_API_TOKEN:?give the token of the company's API}
    volumes:
      - state:/state
      - ./documents:/documents:ro
    depends_on:
      neo4j:
        condition: service_healthy

  neo4j:
    image: neo4j:5.26.30-community
    restart: unless-stopped
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_dbms_security_allow__csv__import__from__file__urls: "false"
      NEO4J_internal_dbms_cypher__ip__blocklist: 0.0.0.0/0,::/0
      NEO4J_db_transaction_timeout: 60s
      NEO4J_db_memory_transaction_max: 1g
    volumes:
      - graph:/data
    healthcheck:
      test: [CMD-SHELL, 'cypher-shell -u neo4j -p "$${NEO4J_AUTH#neo4j/}" "RETURN 1"']
      interval: 5s
      timeout: 20s
      retries: 30

volumes:
  state:
  graph:
