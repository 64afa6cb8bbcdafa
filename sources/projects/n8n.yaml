# yaml-language-server: $schema=../project.schema.json
name: n8n AI Assistant
vendor: n8n
category: automation
homepage: https://github.com/n8n-io/n8n
note: >-
  These figures are of n8n's built-in assistant. Our sources hold no cost for a workflow execution, and only
  the input side of the tokens.

reports:
  first-question:
    url: https://github.com/n8n-io/n8n/issues/38130
    kind: community_report
    seen: excerpt
    read_by: model
    as_of: 2026-09-08
    task_unit: question to the built-in assistant
    cost_kind: model_spend
    model: claude-sonnet-4-5
    claims:
      cost_per_task:
        value: 0.42
        covers: >-
          One five-word question to the built-in assistant of a self-hosted n8n with no prompt caching; it is
          not a workflow execution.
      input_tokens_per_task:
        value: 137000
        covers: Approximate input tokens for one five-word question, over at least seven model calls.

  second-question:
    url: https://github.com/n8n-io/n8n/issues/38130
    kind: community_report
    seen: excerpt
    read_by: model
    as_of: 2026-09-08
    task_unit: question to the built-in assistant
    cost_kind: model_spend
    model: claude-opus-5
    claims:
      cost_per_task:
        value: 0.41
        covers: >-
          Approximate cost of a second short question in the same report, answered in four model calls.
      input_tokens_per_task:
        value: 75620
        covers: Approximate input tokens of the second question, across four calls.
