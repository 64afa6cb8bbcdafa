# yaml-language-server: $schema=../project.schema.json
name: Devin
vendor: Cognition
category: coding
homepage: https://docs.devin.ai
note: The only ACU price in our sources is superseded, so the card has no customer price.

reports:
  core-plan:
    url: https://docs.devin.ai/billing
    kind: vendor_doc
    seen: excerpt
    read_by: model
    task_unit: ACU
    cost_kind: customer_price
    claims:
      price_per_credit:
        value: 2.25
        covers: >-
          Pay-as-you-go price on the Core plan; other versions of the billing docs list different plans and no
          ACU price.
        flags: [superseded]

  teams-plan:
    url: https://docs.devin.ai/billing
    kind: vendor_doc
    seen: excerpt
    read_by: model
    task_unit: team-month
    cost_kind: customer_price
    claims:
      plan_price:
        value: 500
        covers: >-
          Teams plan with 250 ACUs a month, on the version of the billing page that lists an ACU price.
        flags: [superseded]

  tutorial:
    url: https://docs.devin.ai/use-cases/gallery/analyze-session-acu-efficiency.md
    kind: vendor_doc
    seen: excerpt
    read_by: model
    task_unit: feature session
    claims:
      credits_per_task:
        low: 12
        high: 42
        unit: ACUs
        covers: Before and after figures in the title of a vendor tutorial on tightening one feature prompt.
        flags: [example]

  prarena:
    url: https://github.com/aavetis/PRarena/blob/00188bc3175c66998c9daf6b81ccb093751dd2c3/data.csv
    kind: community_report
    seen: file
    read_by: model
    as_of: 2025-10-25
    locator: column devin_total, rows 2025-10-19 06:03:24 and 2025-10-25 06:03:26
    task_unit: PR found by GitHub search
    claims:
      runs_to_date:
        value: 46921
        covers: The GitHub search count of PRs authored by the Devin bot on 25 October 2025.
      runs_at_period_start:
        value: 45942
        covers: The GitHub search count of PRs authored by the Devin bot on 19 October 2025.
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
        value: 63.22
        covers: >-
          Merged PRs as a share of non-draft PRs on the PRarena tracker, which is not a task success rate.

  coding-agent-index:
    url: https://github.com/hraness/aicharts/blob/0429fc96402d907809d2bafcf153d79e79ea2187/data/coding-agents.json
    kind: secondary
    seen: file
    read_by: model
    as_of: 2026-09-03
    locator: the row of Devin CLI
    task_unit: Coding Agent Index task
    cost_kind: model_spend
    model: SWE-1.7 Lightning Max
    claims:
      cost_per_task:
        value: 8.52
        covers: >-
          Mean for Devin CLI over the tasks of Artificial Analysis's Coding Agent Index, rounded to the cent,
          from a third party's copy that names no index version.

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
      Growth in the GitHub search count of PRs authored by the Devin bot; work that the search cannot see is
      missing.

  feature-session:
    metric: cost_per_task
    task_unit: feature session
    cost_kind: customer_price
    formula: acus * price
    inputs:
      acus: tutorial:credits_per_task
      price: core-plan:price_per_credit
    assumptions:
      pay_as_you_go:
        says: ACUs are bought at the pay-as-you-go price of the Core plan.
    covers: >-
      The two sessions of a vendor tutorial, at a price that other versions of the billing docs no longer
      list.
