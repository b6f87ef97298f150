# `make audit` runs Checkov. Each exception has its reason.
framework: [cloudformation]
file: [template.yaml, infra/database.yaml, infra/desk.yaml, infra/persons.yaml, infra/sign_in.yaml]
skip-download: true
quiet: true
compact: true
skip-check:
  # Keys of our own. All but the topics are encrypted with AWS's keys; one of ours costs $1 a month
  # and can be lost. Environment variables hold no password.
  - CKV_AWS_27
  - CKV_AWS_149
  - CKV_AWS_158
  - CKV_AWS_173
  # Topic encryption. Alarms cannot publish to a topic under AWS's key, and no message names anyone.
  - CKV_AWS_26
  # Reserved concurrency. A new account's quota allows none. Maps and APIs set limits instead.
  - CKV_AWS_115
  # Functions' dead-letter queues. Callers wait for the answer; the sweep runs again, and has an alarm.
  - CKV_AWS_116
  # A function outside the VPC. Those that reach the internet are kept away from the database.
  - CKV_AWS_117
  # Access logs of the public persons page would record who looked for whom.
  - CKV_AWS_95
  # Bucket access logs. Buckets are versioned, and decisions are in the audit trail.
  - CKV_AWS_18
  # Enhanced monitoring and a standby double the bill. An hour's outage loses nothing: documents wait.
  - CKV_AWS_118
  - CKV_AWS_157
  # IAM authentication needs more memory than a t4g.micro has spare.
  - CKV_AWS_161
