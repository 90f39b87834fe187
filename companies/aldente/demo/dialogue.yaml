# The wording of demo calls. An exchange is the agent's turn, then the customer's.
summaries:
  quality:
    - "The buyer found {defect} in {product} from lot {lot}."
    - "Lot {lot}, {product}: claim opened for {defect}."
    - "Store staff flagged {defect} while unpacking {product} ({lot})."
  delay:
    - "The buyer chased {order}, which is running late."
    - "{order} missed its delivery date and the customer is unhappy."
  sales:
    - "Went through the spring range, with a focus on {product}."
    - "The buyer is weighing an end-of-aisle display of {product}."
    - "Agreed to send samples of {product} to head office."
  admin:
    - "Sent the organic certificate again."
    - "Recorded the buyer's new bank details."
    - "Explained how to read the pallet label of {product}."

defects:
  broken pasta: [broken pasta, snapped pieces, crumbled pasta]
  foreign body: [a foreign body, a piece of plastic, a metal shaving]
  bloated packs: [bloated packs, swollen packs, puffed up boxes]
  mislabeling: [mislabeling, the wrong label, misprinted labels]
  off smell: [an off smell, a musty odour]
  tampered packaging: [tampered packaging, broken seals]
  storage damage: [storage damage, water damage]
  past best-before: [expired stock, packs past their best-before date]

exchanges:
  defect:
    - ["What has gone wrong?", "We opened the {product} and found {defect}."]
    - ["Tell me what you saw.", "Purtroppo there is a problem with the {product}: {defect}."]
  delay:
    - ["Which order is it?", "It is {order}, and it still has not arrived."]
    - ["How can I help?", "We are still waiting for {order}. Our shelves are empty."]
  denial:
    - ["Any sign of {denied}?", "No, nothing like that."]
    - ["Anything else to flag?", "Another brand gave us {denied} last year, but never yours."]
    - ["I want to rule a few things out.", "We have not seen {denied}, if that is what you mean."]
  lot:
    - ["Which batch is it?", "The side of the case says {lot}."]
    - ["I need the lot code, please.", "Un attimo. Here it is, {lot}."]
  cartons:
    - ["How many cartons are affected?", "{cartons}, so far."]
    - ["How widespread is it?", "We have set aside {cartons} cartons."]
  delivery:
    - ["When did the goods arrive?", "That was {span} ago."]
    - ["Let me check the dates.", "Your driver dropped it off {span} ago."]
    - ["Is this from the latest drop?", "Yes, we've had it for {span}."]
  photo:
    - ["Have you sent us a photo?", "Yes, this morning."]
    - ["Could you send a picture?", "No problem, already sent."]
    - ["Quality will want to see it.", "My colleague forwarded the photos to your claims desk."]
  no_photo:
    - ["Did anyone photograph it?", "I'm afraid not."]
    - ["Quality will want to see it.", "I will send some pictures tomorrow."]
    - ["Have you sent us a photo?", "I took one, but I haven't sent it yet."]
  price:
    - ["From memory, {product} is {price} euros a carton.", "Good, I will pencil that in."]
  small_talk:
    - ["How is trade this month?", "Brisk at weekends, quiet otherwise."]
    - ["Bear with me, the system is slow today.", "Take your time."]
    - ["Is Signora Bruni still in charge of buying?", "She is, though she works mornings only."]
    - ["We have a stand at the trade fair.", "We may drop by on the second day."]
    - ["Do you still unload at the rear gate?", "Yes, the front is closed for roadworks."]
    - ["Our new recipe cards are ready.", "Send a bundle, shoppers like those."]
    - ["Which shapes move fastest for you?", "The short ones, by a mile."]
    - ["I am writing that down.", "Va bene, grazie."]
    - ["The mill expects a good harvest.", "Glad to hear it."]
    - ["Can you still hear me?", "Loud and clear."]
    - ["Would a visit from our chef interest you?", "Perhaps after the stocktake."]
    - ["We close for a week in August.", "So do we, more or less."]
    - ["Is this the best number to reach you on?", "The mobile is better."]
    - ["Our catalogue is being reprinted.", "The old one will do for now."]
