from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from cypher.portable import portable
from graphdb.values import to_json

QUERY = "RETURN $p1 AS day, $p10 AS other, $days AS days, '$p1' AS text // $p1"


def test_a_statement_means_the_same_with_its_parameters_as_json(graph):
    @settings(max_examples=20, deadline=None, derandomize=True)
    @given(st.dates(), st.dates().map(date.isoformat) | st.integers(0, 9), st.lists(st.dates(), max_size=3))
    def check(day, other, days):
        parameters = {"p1": day, "p10": other, "days": days}
        assert graph.read(portable(QUERY, parameters), to_json(parameters)) == graph.read(QUERY, parameters)

    check()
