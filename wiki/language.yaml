# Everyday words, for any company. A company's own go in its glossary.yaml.
ignored: >
  a about actually again all allowed also always am an and any anybody anyone anything are around as ask at
  be been being by can could currently d describe detail details did do does doing done during each either else ever
  every exact exactly expect expected explain find found follow followed for from get gets getting give given go goes going got
  had happen happens has have having he hello help her here hi his how i if in include included includes info
  information into involved is it its just kind kinds know let like ll look m made make many may me mean means meant
  mention might much must my name need needed needs normally of often ok on once one or our ours out over place please put quick
  quickly re really regarding remind s say says set shall she should show so some someone something sort specific
  state stated still supposed sure t take takes tell than thank thanks that the their them then there these they
  thing things this those to type types typically under up us use used uses using usual usually ve want was way we were
  what whats when whenever where whether which while who whom whose why will with within would you your according company
  carried carry per current official long big come comes work works appear send sends sent fit fits deal deals dealt came went took gave until part say said
  want wants wanted look looks see seen think try commit commits committed promise promised achieve
  reach hit meet exist exists rely bring brings stand stands consider considered called specify specifies
  specified define defined defines listed summarise summarize moment nowadays today generally basically roughly approximately
  possible common various different general relevant proper typical overall
  level levels value figure figures between after already before below above enough even first only since there too very through ourselves ourself ok okay against besides than yes both

synonyms:
  - [handle, manage, process]
  - [frequency, interval, cadence, cycle]
  - [annual, annually, yearly, per year, a year]
  - [maximum, max, longest, largest, highest, the most, at most, no more than, upper limit, limit, ceiling, cap]
  - [minimum, min, lowest, at least, smallest]
  - [target, goal, objective, aim, kpi]
  - [responsible, responsibility, in charge, owner, own, accountable, duty, role, job]
  - [check, test, verify, verification, inspect, inspection, control, confirm]
  - [audit, assessment]
  - [required, requirement, guarantee, mandatory, compulsory, obligatory, necessary, must, shall]
  - [step, stage, phase]
  - [procedure, process, workflow, routine]
  - [policy, rule]
  - [keep, kept, store, stored, storage, retain, hold, held, located]
  - [record, log, paperwork, register, logbook, annotate, note, write, written, document]
  - [percent, percentage, share, proportion, fraction]
  - [reduce, reduction, drop, fall, cut, lower, save, saving, decrease]
  - [fail, failure, unsatisfactory, not working, not pass, malfunction, bad]
  - [stop, halt]
  - [start, begin, resume, restart]
  - [complete, finish]
  - [in process, during production]
  - [finished product, finished goods, final product, end product]
  - [notify, notification, inform, contact, alert, warn, communicate, report]
  - [approve, approval, authorise, authorize, sign off]
  - [deviation, exception]
  - [customer, client, buyer]
  - [supplier, vendor]
  - [provider, contractor, firm]
  - [external, outside, third party, outsourced]
  - [staff, employee, personnel, worker]
  - [plant, factory, facility, site]
  - [price, cost, pricing]
  - [vat, tax]
  - [discount, rebate]
  - [delivery, deliver, shipment, ship, dispatch, consignment]
  - [transport, transit]
  - [incoming, inbound, goods in, arrive, arrival, receipt, receive]
  - [window, deadline, lead time, time limit, timeframe, turnaround]
  - [weight, weigh, heavy]
  - [size, footprint, diameter]
  - [electricity, power, energy]
  - [renewable, green]
  - [clean, sanitise, sanitize, sanitation, wash]
  - [device, equipment]
  - [visit, come by]
  - [perform, run, conduct, execute, hold, held]
  - [primary, main, principal, core]
  - [evidence, proof]
  - [photo, photograph, picture]
  - [complaint, claim, complain]
  - [defect, fault, non-conformity, out of specification, out of spec]
  - [block, quarantine, on hold]
  - [valid, validity, expire]
  - [colour, color]
  - [label, labelling, labeling]
  - [program, programme, plan]
  - [field, item, element]
  - [review, revise, update]
  - [made of, made from, manufactured from, consist of]
  - [catch, capture, trap]
  - [not, "no", never, cannot, without, don t, doesn t, isn t, aren t, exclude, exclusion]
  - [national, domestic]
  - [additional, extra, further]
  - [remain, stay]
  - [multiple, several]
  - [consumed, consumption, usage]
  - [missing, miss, lack, omit, absent, gap, skip]
  - [ensure, make sure, see to it]
  - [issue, issuance]
  - [monitor, watch, track, keep an eye on]
  - [stricter, tougher, tighter]
  - [prevail, win, take precedence, override]
  - [discrepancy, disagree, conflict, differ, mismatch]
  - [preference, choose, choice, prefer]
  - [safety, safe]
  - [confirmed, upheld, uphold]
  - [reject, refuse, turn down]
  - [return, take back, send back, refund]
  - [damaged, broken, crushed, dented]
  - [illegible, unreadable, smudged, blurred]
  - [repeated, recurring, persistent]
  - [quantity, amount]
  - [decide, decision, determine]
  - [submit, file, lodge, raise]
  - [remedy, outcome, resolution, compensation]
  - [segregate, isolate, separate, set aside, keep apart, kept apart]
  - [rehearsal, rehearse, practise, simulate]
  - [accept, acceptable, permit, tolerate]

# Italian to English, word by word. Nouns of the trade belong in the company's glossary.
translations: {
  il: the, i: the, per: for, usa: uses, il nostro: our, la nostra: our, i nostri: our, le nostre: our,
  lo: the, la: the, l: the, gli: the, le: the, un: a, una: a, di: of, del: of the, della: of the, dell: of the,
  dei: of the, degli: of the, ad: to, al: to the, alla: to the, ai: to the, agli: to the, da: from, dal: from the,
  dalla: from the, dall: from the, dai: from the, dagli: from the, nel: in the, nella: in the, nell: in the, nei: in the,
  negli: in the, su: "on", sul: on the, sulla: on the, sull: on the, sui: on the, sugli: on the, con: with, col: with,
  tra: between, ed: and, e: and, o: or, se: if, non: not, senza: without, ma: but, anche: also, ogni: each, dopo: after,
  prima: before, più: more, si: we, ci: "", c: "", mi: me, ne: "", noi: we, nostro: our, ciao: "", grazie: "", per favore: "",
  dimmi: tell me, è: is, sono: are, sia: is, essere: be, viene: is, vengono: are, va: must be, vanno: must be, ha: has,
  hanno: have, ho: i have, abbiamo: do we have, fa: does, fare: do, fatto: made, fanno: do, facciamo: do we do,
  deve: must, devono: must, dobbiamo: must we, bisogna: must we, serve: is needed, servono: are needed, può: can,
  posso: can i, possono: can, possiamo: can we, usato: used, usiamo: do we use, previsto: set, succede: happens,
  in caso di: if, che: what, cosa: what, che cosa: what, cos: what, qual: what, quali sono: what are, chi: who, dove: where,
  come: how, quando: when, perché: why, quanto: how much, quanto tempo: how long, quanti giorni: how many days,
  quante ore: how many hours, quanti mesi: how many months, quante volte: how often, ogni quanto: how often,
  ogni quanto tempo: how often, quanto spesso: how often, con che frequenza: how often, all anno: a year,
  inviare: send, includono: include, includere: include, richiede: require, coperto: covered, emette: issues, gestire: handle,
  avvisa: notifies, esegue: performs, decide: decides, registrare: record, segnalare: report, firmare: sign,
  accettare: accept, ricevere: receive, occupa: handles, applica: applies, verificare: verify, funziona: works,
  presentare: submit, completare: complete, effettuare: perform, svolgere: perform, eseguire: perform, fornire: provide,
  indicare: state, comunicare: notify, informare: notify, annotare: record, scrivere: write, aprire: open, chiudere: close,
  rifiutare: reject, respingere: reject, sostituire: replace, sostituzione: replacement, fermare: stop, ripartire: restart,
  iniziare: start, rilasciare: release, raggiungere: reach, garantire: guarantee, rispettare: meet, prevede: says,
  pulisce: cleans, preparare: prepare, misurare: measure, monitorare: monitor, rivedere: review, revisione: review,
  spedire: ship, arrivare: arrive, mancare: missing, manca: missing, superare: exceed, utilizzare: use, significa: means,
  non va bene: fails, necessario: required, è presente: is present, sono presenti: are present,
  conforme: conforming, informazioni: information, nostri: our, stesso: same,
  tipo: type, scopo: purpose, esito: outcome, motivo: reason, numero: number, data: date, tempo: time, durata: duration,
  settimana: week, minuti: minutes, almeno: at least, durante: during, tutti: all, solo: only, oppure: or, nuovo: new
}
