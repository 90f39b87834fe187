nouns:
  Client: client, clients
  Joiner: joiner, joiners
  Job: job, jobs
  Joiner.ANSWERS_TO: apprentice, apprentices
  ANSWERS_TO.Joiner: master, masters
verbs:
  finishing: finish, finished
attributes:
  Client.contact: contact
  Client.country: country
  Client.post_code: post code
  Joiner.title: title
  Job.due: due date
  Job.fee: fee
  Job.glue: glue
  Job.rebate: rebate
  spending: spending
