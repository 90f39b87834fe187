"""Asking the questions, and adding up the verdicts."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean

import numpy
from pydantic import BaseModel

from agent.answer import Answer
from agent.runs.trace import total
from evaluation.judge import Verdict, evidence_recall, judge
from evaluation.questions import Case
from graphdb.errors import BrainError

Ask = Callable[[str, Sequence[str]], Answer]
"""Takes a question and the earlier ones of its conversation."""


class Opinion(BaseModel):
    """A model's, which changes no verdict."""

    right: bool | None
    """None if the model gave none."""
    reason: str
    tokens: int | None = None
    cost: float | None = None


Opine = Callable[[Case, Answer], Opinion]


class Result(BaseModel):
    id: str
    kind: str
    question: str
    verdict: Verdict
    reason: str
    status: str | None = None
    evidence_recall: float | None = None
    area_right: bool | None = None
    ms: float | None = None
    answer: str = ""
    planner: str | None = None
    tokens: int | None = None
    cost: float | None = None
    opinion: Opinion | None = None


class Opinions(BaseModel):
    judged: int
    right: int
    differing: int
    """Those that it takes for right and the verdict does not, or the reverse."""
    failed: int
    tokens: int | None
    cost: float | None

    @classmethod
    def of(cls, results: Sequence[Result]) -> "Opinions | None":
        opinions = [result.opinion for result in results if result.opinion]
        if not opinions:
            return None
        failed = sum(each.right is None for each in opinions)
        return cls(
            judged=len(opinions) - failed,
            right=sum(bool(each.right) for each in opinions),
            differing=sum(map(is_disputed, results)),
            failed=failed,
            tokens=total(each.tokens for each in opinions),
            cost=total(each.cost for each in opinions),
        )


def is_disputed(result: Result) -> bool:
    return result.opinion is not None and result.opinion.right == (result.verdict != "right")


class Score(BaseModel):
    """A figure that no question gave is None."""

    questions: int
    right: int
    partial: int
    declined: int
    wrong: int
    evidence_recall: float | None
    area_right: float | None
    median_ms: float | None
    p95_ms: float | None
    by_model: int = 0
    tokens: int | None = None
    cost: float | None = None

    @classmethod
    def of(cls, results: Sequence[Result]) -> "Score":
        verdicts = Counter(result.verdict for result in results)
        times = [result.ms for result in results if result.ms is not None]
        median, p95 = numpy.percentile(times, [50, 95]).round(1) if times else (None, None)
        return cls(
            questions=len(results),
            right=verdicts["right"],
            partial=verdicts["partial"],
            declined=verdicts["declined"],
            wrong=verdicts["wrong"],
            evidence_recall=_mean([result.evidence_recall for result in results]),
            area_right=_mean([result.area_right for result in results]),
            median_ms=median,
            p95_ms=p95,
            by_model=sum(result.planner == "model" for result in results),
            tokens=total(result.tokens for result in results),
            cost=total(result.cost for result in results),
        )


class Report(BaseModel):
    total: Score
    kinds: dict[str, Score]
    results: list[Result]
    judge: Opinions | None = None

    @classmethod
    def of(cls, results: list[Result]) -> "Report":
        by_kind: dict[str, list[Result]] = {}
        for result in results:
            by_kind.setdefault(result.kind, []).append(result)
        kinds = {kind: Score.of(by_kind[kind]) for kind in sorted(by_kind)}
        return cls(total=Score.of(results), kinds=kinds, results=results, judge=Opinions.of(results))


def evaluate(
    cases: Sequence[Case], ask: Ask, progress: Callable[[int, int], None] = lambda *_: None, opine: Opine | None = None
) -> Report:
    """One question at a time, so that none is timed while it waits for another."""
    results = []
    for case in cases:
        results.append(_result(case, ask, opine))
        progress(len(results), len(cases))
    return Report.of(results)


def _result(case: Case, ask: Ask, opine: Opine | None) -> Result:
    asked = {"id": str(case.id), "kind": case.kind, "question": " → ".join([*case.history, case.question])}
    began = time.perf_counter()
    try:
        answer = ask(case.question, case.history)
    except BrainError as error:
        return Result(**asked, verdict="wrong", reason=str(error))
    ms = round((time.perf_counter() - began) * 1000, 1)
    verdict, reason = judge(case, answer)
    return Result(
        **asked,
        verdict=verdict,
        reason=reason,
        status=answer.status,
        evidence_recall=evidence_recall(case, answer),
        area_right=answer.verticale in case.verticale if case.verticale else None,
        ms=ms,
        answer=answer.answer,
        planner=answer.run.planner if answer.run else None,
        tokens=answer.run.tokens if answer.run else None,
        cost=answer.run.cost if answer.run else None,
        opinion=opine(case, answer) if opine else None,
    )


def _mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
