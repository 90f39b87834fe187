labels:
  Job: {measure: fee, date: booked}
terms:
  finishing: {label: Job, date: finished}
  net_fee: {label: Job, value: fee * (1 - rebate)}
  spending: {label: Client, value: sum(Job.net_fee)}
implied:
  who: [Client]
