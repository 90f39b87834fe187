# Everyday words, for any company. A company's own go in its glossary.yaml.
ignored: >
  a about actually again all allowed also always am an and any anybody anyone anything apply applies are around as ask at
  be been being by can could currently d describe detail details did do does doing done during each either else ever
  every exact exactly expect expected explain find follow followed for from get gets getting give given go goes going got
  had happen happens has have having he hello help her here hi his how i if in include included includes info
  information into involved is it its just kind kinds know let like ll look m made make many may me mean means meant
  mention might much must my name need needed needs normally of often ok on once one or our ours out over place please put quick
  quickly re really regarding remind s say says set shall she should show so some someone something sort specific
  state stated still supposed sure t take takes tell than thank thanks that the their them then there these they
  thing things this those to type types typically under up us use used uses using usual usually ve want was way we were
  what whats when whenever where whether which while who whom whose why will with within would you your according company
  carried carry per current official long big come comes work works appear send sends sent fit fits deal deals until part say said
  want wants wanted look looks see seen think try commit commits committed promise promised achieve
  reach hit meet exist exists rely bring brings stand stands consider considered called specify specifies
  specified define defined defines listed summarise summarize moment nowadays today generally basically roughly approximately
  ad agli ai al alla alle allo anche c che chi ci ciao cioè ciò col come con cosa cos cui da dagli dai dal dall dalla dalle
  degli dei del dell della delle dello deve devo devono di dimmi dobbiamo dove e ed essere fa facciamo fanno fare fatta
  fatte fatti fatto favore gli grazie ha hanno ho abbiamo il l la le lo ma mi ne negli nei nel nell nella nelle noi non
  nostra nostre nostri nostro o ogni perché più può possiamo qual quale quali quando quanta quante quanti quanto se si sia
  sono su sugli sui sul sull sulla sulle succede tra un una uno usiamo usano usati usato va vanno vengono viene è all
  spesso bisogna serve servono previsto prevista caso

synonyms:
  - [handle, manage, process]
  - [frequency, interval, cadence, cycle]
  - [annual, annually, yearly, per year, a year]
  - [maximum, max, highest, at most, no more than, upper limit, limit, ceiling, cap]
  - [minimum, min, lowest, at least, smallest]
  - [target, goal, objective, aim, kpi]
  - [responsible, responsibility, in charge, owner, own, accountable, duty, role, job]
  - [check, test, verify, verification, inspect, inspection, control, confirm]
  - [audit, assessment]
  - [required, requirement, mandatory, compulsory, obligatory, necessary, must, shall]
  - [step, stage, phase]
  - [procedure, process, workflow, routine]
  - [policy, rule]
  - [keep, kept, store, stored, storage, retain, hold, held, located]
  - [record, log, register, logbook, annotate, note, write, written, document]
  - [percent, percentage, share, proportion, fraction]
  - [reduce, reduction, cut, lower, save, saving, decrease]
  - [fail, failure, unsatisfactory, not working, malfunction]
  - [stop, halt]
  - [start, begin, resume, restart]
  - [complete, finish]
  - [notify, notification, inform, contact, alert, warn, communicate]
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
  - [size, dimension, footprint, diameter]
  - [electricity, power, energy]
  - [renewable, green]
  - [clean, sanitise, sanitize, sanitation, wash]
  - [device, equipment]
  - [visit, come by]
  - [perform, run, conduct, execute, hold]
  - [primary, main, principal, core]
  - [evidence, proof]
  - [photo, photograph, picture]
  - [complaint, claim, complain]
  - [defect, fault, non-conformity, out of specification, out of spec]
  - [damage, damaged]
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
  - [accept, acceptable, permit, tolerate]
