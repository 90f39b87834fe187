"""Cutting a report into slides of 960 by 540 points, for every format that has them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from math import ceil

from agent.reports.measures import SIZE, height_of, ruling, shortened, stack_height, text_height, without_charts
from agent.reports.model import Figure, Layout, Report
from agent.reports.parts import Part, caveats_of, part_of, warnings_of
from agent.reports.style import Style, printable, style_of

WIDTH, HEIGHT, MARGIN, GUTTER = 960, 540, 48, 28
BODY_WIDTH, BODY_TOP, BODY_BOTTOM = WIDTH - 2 * MARGIN, 92, 496
# On the cover: the band that holds the title, then the lead, then the key figures as tiles.
BAND_HEIGHT, LEAD_SIZE, TILE_HEIGHT, TILE_GAP, TILES_IN_A_ROW = 112, 16, 64, 12, 6
MOST_ROWS, LONGEST_CELL = 120, 160
SCALES = (1.15, 1, 0.85, 0.7, 0.55, 0.4)


@dataclass(frozen=True)
class Slide:
    """Parts stand in one or two equal `columns`, with every size of agent.reports.measures multiplied by `scale`."""

    title: str
    columns: Sequence[Sequence[Part]] = ()
    scale: float = 1
    is_cover: bool = False
    subtitle: str = ""
    lead: str = ""
    figures: Sequence[Figure] = ()

    @property
    def tiles_top(self) -> float:
        lead = text_height(self.lead, BODY_WIDTH, LEAD_SIZE)
        return BAND_HEIGHT + 20 + (lead and lead + TILE_GAP)

    @property
    def top(self) -> float:
        """Where the columns begin."""
        tile_rows = ceil(len(self.figures) / TILES_IN_A_ROW)
        return self.tiles_top + tile_rows * (TILE_HEIGHT + TILE_GAP) if self.is_cover else BODY_TOP


@dataclass(frozen=True)
class _Draft:
    """What a slide is to hold. Those of one `topic` are the first to be joined."""

    topic: int
    title: str
    parts: Sequence[Part]

    @property
    def start(self) -> int:
        return max((part.grid.start for part in self.parts if part.grid), default=0)


def slides_of(report: Report, layout: Layout) -> list[Slide]:
    """As many as were asked for, unless the report is too short to put something on each."""
    style = style_of(report.language)
    drafts = [_Draft(0, "", warnings_of(report, style)), *_drafts(report, style)]
    if wanted := layout.slides or (layout.pages and min(layout.pages, len(drafts))):
        while len(drafts) > wanted:
            drafts = _fewer(drafts)
        while len(drafts) < wanted - 1 and (more := _more(drafts, style)):
            drafts = more
        if len(drafts) < wanted:
            notes = [printable(report.provenance or ", ".join(report.sources))]
            closing = _Draft(-1, style.say("sources"), [Part("", notes=notes)])
            drafts = _more(drafts, style) or [*drafts, closing]
    title, subtitle, lead = printable(report.title, 140), printable(report.subtitle, 200), printable(report.lead)
    cover = Slide(title, is_cover=True, subtitle=subtitle, lead=lead, figures=report.figures)
    return [_arranged(cover, drafts[0].parts), *(_arranged(Slide(each.title), each.parts) for each in drafts[1:])]


def column_width(columns: int) -> float:
    return (BODY_WIDTH - GUTTER * (columns - 1)) / columns


def _drafts(report: Report, style: Style) -> Iterator[_Draft]:
    topic = 0
    for topic, (_, grouped) in enumerate(groupby(report.sections, lambda section: section.group or object()), 1):
        sections = list(grouped)
        parts = [part_of(section, style, MOST_ROWS, LONGEST_CELL) for section in sections]
        title = printable((sections[0].group if len(sections) > 1 else sections[0].title) or report.title)
        if _fits(parts, title):
            yield _Draft(topic, title, parts)
            continue
        for part in parts:
            yield from _paged(_Draft(topic, part.title or title, [part]), style)
    if caveats := caveats_of(report, style):
        yield _Draft(topic, " · ".join(part.title for part in caveats), caveats)


def _fits(parts: Sequence[Part], title: str) -> bool:
    slide = _arranged(Slide(title), parts)
    return slide.scale >= 0.85 and _content([part for column in slide.columns for part in column]) == _content(parts)


def _paged(draft: _Draft, style: Style) -> Iterator[_Draft]:
    (part,), title = draft.parts, draft.title
    if not part.grid or _fits([part], title):
        yield draft
        return
    if part.chart:
        yield replace(draft, parts=[replace(part, grid=None)])
        part = Part(part.title, part.mark, grid=part.grid)
    while part.grid:
        (page,) = shortened([_untitled(part, draft.title)], BODY_WIDTH, BODY_BOTTOM - BODY_TOP) or [part.first(1)]
        shown = len(page.grid.rows) if page.grid else 0
        if shown == len(part.grid.rows):
            break
        head, part = _split(part, shown)
        yield replace(draft, title=title, parts=[head])
        title = style.say("continued", draft.title)
    yield replace(draft, title=title, parts=[part])


def _split(part: Part, rows: int) -> tuple[Part, Part]:
    grid = part.grid
    assert grid
    rest = replace(grid, rows=grid.rows[rows:], start=grid.start + rows)
    return replace(part, grid=replace(grid, rows=grid.rows[:rows], is_last=False)), Part("", part.mark, grid=rest)


def _fewer(drafts: list[_Draft]) -> list[_Draft]:
    """Long tables lose their later slides; then neighbours are joined: of one topic, with the cover, or the least."""
    if any(draft.start for draft in drafts):
        last = max(range(len(drafts)), key=lambda index: drafts[index].start)
        before = drafts[last - 1]
        closed = [replace(part, grid=part.grid and replace(part.grid, is_last=True)) for part in before.parts]
        return [*drafts[: last - 1], replace(before, parts=closed), *drafts[last + 1 :]]

    def cost(pair: tuple[_Draft, _Draft]) -> tuple[bool, bool, float]:
        one, other = pair
        height = stack_height([part.first(5) for part in (*one.parts, *other.parts)], BODY_WIDTH)
        return one.topic != other.topic, one.topic != 0, height

    pairs = list(pairwise(drafts))
    index = min(range(len(pairs)), key=lambda each: cost(pairs[each]))
    one, other = pairs[index]
    title = " · ".join(dict.fromkeys([*one.title.split(" · "), *other.title.split(" · ")]))
    return [*drafts[:index], _Draft(other.topic, title, _joined(one, other)), *drafts[index + 2 :]]


def _joined(one: _Draft, other: _Draft) -> list[Part]:
    """A table that was parted from its chart goes back to it."""
    last, first = one.parts[-1] if one.parts else Part(""), other.parts[0]
    if (
        one.topic == other.topic
        and last.chart
        and not last.grid
        and first == Part(last.title, last.mark, grid=first.grid)
    ):
        return [*one.parts[:-1], replace(last, grid=first.grid), *other.parts[1:]]
    return [*one.parts, *other.parts]


def _more(drafts: list[_Draft], style: Style) -> list[_Draft] | None:
    """Parts that share a slide are parted; then the longest table is halved."""
    for index, draft in enumerate(drafts):
        parts = _charts_apart(draft.parts)
        if len(parts) > 1:
            halves = [replace(draft, title=each[0].title or draft.title, parts=each) for each in (parts[:1], parts[1:])]
            return [*drafts[:index], *halves, *drafts[index + 1 :]]
    index = max(range(len(drafts)), key=lambda each: _content(drafts[each].parts)[1])
    draft = drafts[index]
    if (rows := _content(draft.parts)[1]) < 2:
        return None
    head, rest = _split(draft.parts[0], (rows + 1) // 2)
    title = draft.title if draft.start else style.say("continued", draft.title)
    halves = [replace(draft, parts=[head]), replace(draft, title=title, parts=[rest])]
    return [*drafts[:index], *halves, *drafts[index + 1 :]]


def _arranged(slide: Slide, parts: Sequence[Part]) -> Slide:
    """The arrangement that shows the most, in text that is not much smaller for it."""
    if not parts:
        return slide
    parts = [_untitled(part, slide.title) for part in _charts_apart(parts)]
    whole, options = _content(parts), []
    for scale in SCALES:
        for kept in [parts, without_charts(parts)] if whole[0] and scale < 1 else [parts]:
            for cut in range(len(kept)):
                columns = [kept[:cut], kept[cut:]] if cut else [kept]
                if found := _filled(slide, columns, scale):
                    charts, rows = _content([part for column in found.columns for part in column])
                    if (charts, rows) == whole and scale >= 0.85:
                        return found
                    options.append(((rows + 1 + 4 * charts) * scale**3, found))
        if options and scale <= 0.85:
            break
    tightest = replace(slide, columns=[[part.first(1) for part in without_charts(parts)]], scale=SCALES[-1])
    return max(options, key=lambda option: option[0])[1] if options else tightest


def _filled(slide: Slide, columns: Sequence[Sequence[Part]], scale: float) -> Slide | None:
    width, height = column_width(len(columns)) / scale, (BODY_BOTTOM - slide.top) / scale
    grids = [part.grid for column in columns for part in column if part.grid]
    if len(columns) > 1 and any(ruling(grid, width).size < 0.85 * SIZE for grid in grids):
        return None
    if scale > 1 and any(height_of(part, width) > height for column in columns for part in column):
        return None
    fitted = [shortened(column, width, height) for column in columns]
    return replace(slide, columns=list(filter(None, fitted)), scale=scale) if all(fitted) else None


def _charts_apart(parts: Sequence[Part]) -> list[Part]:
    """So that a chart can stand beside its table."""
    apart = []
    for part in parts:
        apart += [replace(part, chart=None), Part("", chart=part.chart)] if part.chart and part.grid else [part]
    return apart


def _untitled(part: Part, title: str) -> Part:
    return replace(part, title="") if part.title == title else part


def _content(parts: Sequence[Part]) -> tuple[int, int]:
    """How many charts and rows."""
    return sum(bool(part.chart) for part in parts), sum(len(part.grid.rows) for part in parts if part.grid)
