# Requests are regular expressions over a whole question, in lower case and without accents or punctuation.
openings: >-
  hi, hello, good morning, please, so, ok, can you, could you, i want, i need, i d like, show, give, tell, list, get,
  run, me, us, the, a, an, our, my, any, some, all, latest, current, top, key, main, today s, daily, morning, business,
  company, what are, are there, see, to
closings: >-
  please, thanks, today, for today, now, right now, this morning, this week, next, first, at the moment, for me, for us,
  most
board:
  - "insights?|insights? (?:report|cards|board)|briefing|alerts|red flags|priorities"
  - "what insights (?:are there|do you have|do we have)"
  - "(?:what|(?:is there |does )?anything(?: that)?) (?:needs?|requires?|deserves?) (?:my |our |urgent )?attention"
  - "what (?:should|must|do) (?:i|we) (?:need to |have to )?(?:focus on|worry about|be worried about|look at|know|prioriti[sz]e|pay attention to|watch)"
  - "(?:what is|what s|(?:is there )?anything) urgent"
  - "(?:is there )?anything (?:i|we) (?:should|need to) (?:know|know about|worry about|look at)"
coach:
  - "(?:sales |rep |sales rep )?coach(?:ing)?(?: (?:report|plan|tips|advice))?(?: for)?(?: (?:sales )?rep)?(?: (?P<person>.+?))?"
  - "what (?:should|must|does) (?P<person>.+?) (?:need to )?(?:focus on|work on|prioriti[sz]e|concentrate on|do(?= (?:next|today|first|now|this week)))"
  - "(?:three |3 )?(?:next best |next |priority |prioriti[sz]ed )?(?:actions|priorities) for (?P<person>.+?)"
  - "(?P<person>.+?) s (?:top )?(?:three |3 )?(?:priorities|next actions)"
  - "how does (?P<person>.+?) compare (?:with|to) (?:his|her|their|the) (?:peers|colleagues|team)"

phrases:
  title: Insights
  urgent: Act now
  watch: Watch
  unknown: Cannot tell
  news: News
  clear: None found
  lead_urgent: "Act now on: {}"
  lead_watch: "Keep an eye on: {}"
  lead_unknown: "Cannot tell about: {}"
  lead_clear: Nothing was found that needs attention
  undeclared: This company declares no insights, so only changes are followed
  cannot_tell: "Cannot tell: nothing was found, but the sources lack what it would take to be sure"
  lacking: The sources hold no {}
  partly_lacking: The sources lack the {} for some
  unjudged_one: 1 record could not be judged, for lack of data
  unjudged: "{} records could not be judged, for lack of data"
  no_total: The total is unknown, since {} of {} rows have no value
  others: "{} others"
  definition: "Definition: {}"
  first_bars: "{}: the first {} of {}"
  changes: What changed
  changes_definition: Records that syncs and refreshes have found created, updated or deleted in the last 24 hours.
  changes_seen: "In the last 24 hours: {}"
  changes_none: No change was seen in the last 24 hours
  changes_unsure: "Cannot tell: no change is on record, but the record does not cover all of the last 24 hours"
  changes_question: What changed since yesterday?
  coach_lead: "Priorities for {}: {}"
  coach_idle: No action was found for {}
  coach_unsure: "Cannot tell what {} should do: nothing was found, but the sources lack what it would take to be sure"
  nobody: Nobody called “{}” is on record. Choose one of {}
  several: “{}” fits several people. Choose one of {}
  whom: Name the person to coach, one of {}
  no_people: There is nobody to coach, since the sources hold no {}
  no_coach: This company declares no coach. Add insights/coach.yaml to its folder
  board_question: Insights
  as_file: "{} as a {} file"
  coach_question: Coach {}
  peers: Compared with peers
  measure: Measure
  median: Median of peers
  rank: Rank
  rank_of: "{} of {}"
  read_board: The declared insights, as the graph stands
  read_coach: The declared actions and figures for {}
