# yaml-language-server: $schema=../project.schema.json
name: Agent Laboratory
category: research
homepage: https://agentlaboratory.github.io
note: Its success rate tells how reliably the workflow runs, not whether the paper is any good.

reports:
  gpt-4o:
    url: https://github.com/AgentLaboratory/AgentLaboratory.github.io/blob/72bf0851579343106c8f2b073588ecc47c6e57b4/index.html
    kind: paper
    seen: file
    read_by: model
    as_of: 2024-12-18
    task_unit: paper
    cost_kind: model_spend
    model: gpt-4o
    claims:
      cost_per_task:
        value: 2.33
        covers: >-
          One full workflow from literature review to report, as given on the project page of the paper.
      success_percent:
        value: 98.5
        covers: >-
          Reliability figure from the runtime analysis on the project page; it is not a measure of paper
          quality.

  o1-mini:
    url: https://github.com/AgentLaboratory/AgentLaboratory.github.io/blob/72bf0851579343106c8f2b073588ecc47c6e57b4/index.html
    kind: paper
    seen: file
    read_by: model
    as_of: 2024-12-18
    task_unit: paper
    cost_kind: model_spend
    model: o1-mini
    claims:
      cost_per_task:
        value: 7.51
        covers: >-
          One full workflow from literature review to report, as given on the project page of the paper.
      success_percent:
        value: 95.7
        covers: >-
          Reliability figure from the runtime analysis on the project page; it is not a measure of paper
          quality.

  o1-preview:
    url: https://github.com/AgentLaboratory/AgentLaboratory.github.io/blob/72bf0851579343106c8f2b073588ecc47c6e57b4/index.html
    kind: paper
    seen: file
    read_by: model
    as_of: 2024-12-18
    task_unit: paper
    cost_kind: model_spend
    model: o1-preview
    claims:
      cost_per_task:
        value: 13.1
        covers: >-
          One full workflow from literature review to report, as given on the project page of the paper.
      success_percent:
        value: 95.7
        covers: >-
          Reliability figure from the runtime analysis on the project page; it is not a measure of paper
          quality.
