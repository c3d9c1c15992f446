name: Something went wrong
description: TF Setup failed, gave wrong advice, or left you stuck
body:
  - type: textarea
    id: happened
    attributes:
      label: What did you do, and what happened?
      description: A screenshot helps.
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: The report
      description: >
        Click "Write a report" on the Start page, or run `tfsetup report`, and paste the text.
        It leaves out your names and passwords, but read it first.
    validations:
      required: true
