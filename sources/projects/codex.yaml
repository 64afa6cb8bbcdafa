# yaml-language-server: $schema=../project.schema.json
name: Codex
vendor: OpenAI
category: coding
homepage: https://developers.openai.com/codex/cloud

boards:
  - benchmark: openhands-swe-bench
    agent: Codex

reports:
  developer-month:
    url: https://www.verdent.ai/it/guides/codex-pricing-2026
    kind: secondary
    seen: excerpt
    read_by: model
    task_unit: developer-month
    cost_kind: customer_price
    claims:
      cost_per_task:
        low: 100
        high: 200
        covers: Third-party guide repeating the average from the Codex rate card.

  credit-rates:
    url: https://help.openai.com/en/articles/20001106
    kind: vendor_doc
    seen: excerpt
    read_by: model
    task_unit: million tokens
    model: GPT-5.5
    claims:
      credits_per_million_input_tokens:
        value: 125
        covers: >-
          Token-based rate card in force since April 2026; cached input is 12.5 credits and output 750.

  prarena:
    url: https://github.com/aavetis/PRarena/blob/00188bc3175c66998c9daf6b81ccb093751dd2c3/data.csv
    kind: community_report
    seen: file
    read_by: model
    as_of: 2025-10-25
    locator: column codex_total, rows 2025-10-19 06:03:24 and 2025-10-25 06:03:26
    task_unit: PR found by GitHub search
    claims:
      runs_to_date:
        value: 2119006
        covers: The GitHub search count of PRs from codex/ branches on 25 October 2025.
      runs_at_period_start:
        value: 2019631
        covers: The GitHub search count of PRs from codex/ branches on 19 October 2025.
      period_days:
        value: 6
        covers: The days between the two rows.

  prarena-merges:
    url: https://github.com/aavetis/PRarena/blob/00188bc3175c66998c9daf6b81ccb093751dd2c3/README.md
    kind: community_report
    seen: file
    read_by: model
    task_unit: PR found by GitHub search
    claims:
      merge_percent:
        value: 87.23
        covers: >-
          Merged PRs as a share of non-draft PRs on the PRarena tracker, which is not a task success rate.

derivations:
  pull-requests:
    metric: runs_per_day
    task_unit: PR found by GitHub search
    formula: (last - first) / days
    inputs:
      last: prarena:runs_to_date
      first: prarena:runs_at_period_start
      days: prarena:period_days
    assumptions:
      one_run_per_pr:
        says: Each new PR that the search finds is one run.
    covers: >-
      Growth in the GitHub search count of PRs from codex/ branches; work that the search cannot see is
      missing.
