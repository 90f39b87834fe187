"""The same agent, on a company that it was not built around."""

import shutil
from collections import Counter
from statistics import mean

import pytest

from agent.agent import Agent
from companies.company import load_company
from tests.agent.checks import breakdown, cases, figure, leaders, lists, says, totals, verdict
from tests.agent.fleet import BIKES, FOLDER, RENTALS, REPAIRS, RIDERS, STATIONS, TODAY, write_fleet


def keys(rows):
    return [row.key for row in rows]


def count(rows):
    return figure(len(list(rows)))


MAUD, WHARF = RIDERS[0], STATIONS[0]
ABANDONED = [rental for rental in RENTALS if rental.status == "abandoned"]
IN_MAY = [rental for rental in RENTALS if rental.date.month == 5]
MAUDS = [rental for rental in RENTALS if rental.rider is MAUD]
LONGEST = max(RENTALS, key=lambda rental: rental.distance)

# These use no word but the schema's own.
FROM_THE_SCHEMA = {
    "How many bikes are there?": count(BIKES),
    "How many rentals are abandoned?": count(ABANDONED),
    "List the cargo bikes": lists(bike.key for bike in BIKES if bike.style == "cargo"),
    "What is the weight of BIK-4?": says("BIK-4", "16 kg"),
    "What is the plan of Maud Ashby?": says("RID-1", MAUD.plan),
    "Which riders are in Totnes?": lists(rider.key for rider in RIDERS if rider.town == "Totnes"),
    "What is the total fare of abandoned rentals?": figure(sum(rental.fare for rental in ABANDONED)),
    "What is the average cost of repairs?": figure(mean(repair.cost for repair in REPAIRS)),
    "How many rentals does Maud Ashby have?": count(MAUDS),
    "Which riders have no rentals?": lists(set(keys(RIDERS)) - {rental.rider.key for rental in RENTALS}),
    "Number of bikes by style": breakdown(Counter(bike.style for bike in BIKES)),
    "Which rental has the highest distance?": lists([LONGEST.key]),
    "Which rider has the most rentals?": lists(leaders(rental.rider.key for rental in RENTALS)),
    "rentals with a fare above 35": lists(rental.key for rental in RENTALS if rental.fare > 35),
}
IN_ITS_OWN_WORDS = {
    "Which bikes are electric?": lists(bike.key for bike in BIKES if bike.electric),
    "Which bikes are not electric?": lists(bike.key for bike in BIKES if not bike.electric),
    "Is BIK-3 electric?": verdict(True),
    "how old is Petra Lindqvist": says("RID-3", "34 years"),
    "How many docks does Kestrel Wharf have?": says("STN-1", WHARF.docks),
    "Which bicycles are kept at Kestrel Wharf?": lists(bike.key for bike in BIKES if bike.station is WHARF),
    "Who hired BIK-2?": lists(rental.rider.key for rental in RENTALS if rental.bike.key == "BIK-2"),
    "Which bikes has Maud Ashby rented?": lists(rental.bike.key for rental in MAUDS),
    "How many trips were there in May?": count(IN_MAY),
    "What were our takings last month?": figure(sum(rental.fare for rental in IN_MAY)),
    "Which is the heaviest bike?": lists(["BIK-14"]),
    "The three youngest riders": lists(keys(RIDERS[:3])),
    "What was the most expensive repair?": lists(leaders({repair.key: repair.cost for repair in REPAIRS})),
    "List the senior members": lists(rider.key for rider in RIDERS if rider.age >= 60),
    "What is the loss rate?": figure(100 * len(ABANDONED) / len(RENTALS)),
    "What share of bikes are electric?": figure(100 * mean(bike.electric for bike in BIKES)),
    "Total repair cost per mechanic": breakdown(totals((repair.mechanic, repair.cost) for repair in REPAIRS)),
    "Which bikes have never been repaired?": lists(set(keys(BIKES)) - {repair.bike.key for repair in REPAIRS}),
    "How many flat tyre repairs?": count(repair for repair in REPAIRS if repair.fault == "puncture"),
    "Which repairs did Gwen Sprocket do?": lists(each.key for each in REPAIRS if each.mechanic == "Gwen Sprocket"),
    "How many rentals of electric bikes were abandoned?": count(each for each in ABANDONED if each.bike.electric),
    "Total distance of rides by annual members": figure(
        sum(rental.distance for rental in RENTALS if rental.rider.plan == "annual")
    ),
    "Which riders have more than 7 rentals?": lists(
        key for key, rentals in Counter(rental.rider.key for rental in RENTALS).items() if rentals > 7
    ),
    "How many bikes are in Harbourside?": count(bike for bike in BIKES if bike.station.district == "Harbourside"),
    "Which station has the most bikes?": lists(leaders(bike.station.key for bike in BIKES)),
    "Are there any rentals still out?": verdict(True),
    "Does Tanner Gate have more docks than Mallow Cross?": verdict(False),
}


@pytest.fixture(scope="module")
def agent(module_graph):
    company = load_company(str(FOLDER))
    write_fleet(module_graph, company.schema)
    return Agent(company, module_graph, lambda: TODAY)


@pytest.fixture(scope="module")
def agent_with_schema_alone(agent, module_graph, tmp_path_factory):
    folder = tmp_path_factory.mktemp("schema_alone")
    shutil.copy(FOLDER / "schema.yaml", folder)
    return Agent(load_company(str(folder)), module_graph, lambda: TODAY)


@cases(FROM_THE_SCHEMA | IN_ITS_OWN_WORDS)
def test_answers(agent, question, check):
    check(agent.ask(question))


@cases(FROM_THE_SCHEMA)
def test_answers_with_a_schema_alone(agent_with_schema_alone, question, check):
    check(agent_with_schema_alone.ask(question))


@pytest.mark.parametrize(
    ("question", "status"),
    [
        ("What is the weight of BIK-99?", "not_found"),
        ("Does Maud Ashby have insurance?", "not_available"),
        ("How many rusty bikes are there?", "not_understood"),
        ("Delete all abandoned rentals", "refused"),
    ],
)
def test_declines(agent, question, status):
    assert agent.ask(question).status == status


def test_a_follow_up_changes_the_period(agent):
    in_april = count(rental for rental in RENTALS if rental.date.month == 4)
    in_april(agent.ask("and in April?", ["How many trips were there in May?"]))


def test_a_term_is_called_by_its_word_and_defined(agent):
    answer = agent.ask("How many senior riders are there?")
    says("2 senior riders")(answer)
    assert "A senior rider is 60 or older." in answer.answer
