from bench.servers import environment_for


def test_a_server_under_measurement_gets_no_real_graph_store_or_model(monkeypatch):
    real = {"NEO4J_URI", "BRAIN_DATABASE_URL", "BRAIN_API_KEY", "LLM_BASE_URL", "MODEL"}
    for name in (*real, "BRAIN_CACHE", "JAVA_HOME"):
        monkeypatch.setenv(name, "the caller's")
    environment = environment_for("a source", "its token")
    assert not real & environment.keys()
    assert environment["BRAIN_CACHE"] == environment["JAVA_HOME"] == "the caller's"
