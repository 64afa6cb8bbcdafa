# yaml-language-server: $schema=../project.schema.json
name: Cursor
vendor: Cursor
category: coding
homepage: https://cursor.com

reports:
  pro:
    url: https://cursor.com/help/models-and-usage/usage-limits.md
    kind: vendor_doc
    seen: excerpt
    read_by: model
    task_unit: seat-month
    cost_kind: customer_price
    claims:
      seat_price:
        value: 20
        covers: Pro plan, which includes $20 of agent usage at model API prices.

  pro-plus:
    url: https://cursor.com/help/models-and-usage/usage-limits.md
    kind: vendor_doc
    seen: excerpt
    read_by: model
    task_unit: seat-month
    cost_kind: customer_price
    claims:
      seat_price:
        value: 60
        covers: Pro Plus plan, which includes $70 of agent usage at model API prices.

  ultra:
    url: https://cursor.com/help/models-and-usage/usage-limits.md
    kind: vendor_doc
    seen: excerpt
    read_by: model
    task_unit: seat-month
    cost_kind: customer_price
    claims:
      seat_price:
        value: 200
        covers: Ultra plan, which includes $400 of agent usage at model API prices.

  prarena:
    url: https://github.com/aavetis/PRarena/blob/00188bc3175c66998c9daf6b81ccb093751dd2c3/data.csv
    kind: community_report
    seen: file
    read_by: model
    as_of: 2025-10-25
    locator: column cursor_total, rows 2025-10-19 06:03:24 and 2025-10-25 06:03:26
    task_unit: PR found by GitHub search
    claims:
      runs_to_date:
        value: 212911
        covers: The GitHub search count of PRs from cursor/ branches on 25 October 2025.
      runs_at_period_start:
        value: 203497
        covers: The GitHub search count of PRs from cursor/ branches on 19 October 2025.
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
        value: 95.97
        covers: >-
          Merged PRs as a share of non-draft PRs on the PRarena tracker, which is not a task success rate.

  coding-agent-index:
    url: https://github.com/hraness/aicharts/blob/0429fc96402d907809d2bafcf153d79e79ea2187/data/coding-agents.json
    kind: secondary
    seen: file
    read_by: model
    as_of: 2026-09-03
    locator: the row of Cursor CLI
    task_unit: Coding Agent Index task
    cost_kind: model_spend
    model: GPT-5.5 (medium)
    claims:
      cost_per_task:
        value: 2
        covers: >-
          Mean for Cursor CLI over the tasks of Artificial Analysis's Coding Agent Index, rounded to the cent,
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
      Growth in the GitHub search count of PRs from cursor/ branches; work that the search cannot see is
      missing.

  pro-developer:
    metric: cost_per_task
    task_unit: developer-month
    cost_kind: customer_price
    formula: seat
    inputs:
      seat: pro:seat_price
    assumptions:
      within_allowance:
        says: One developer holds one seat and stays within the usage that it includes.
    covers: >-
      A month on the Pro plan, which also pays for the rest of the product. Our sources do not say how many
      tasks it covers.

  pro-plus-developer:
    metric: cost_per_task
    task_unit: developer-month
    cost_kind: customer_price
    formula: seat
    inputs:
      seat: pro-plus:seat_price
    assumptions:
      within_allowance:
        says: One developer holds one seat and stays within the usage that it includes.
    covers: >-
      A month on the Pro Plus plan, which also pays for the rest of the product. Our sources do not say how
      many tasks it covers.

  ultra-developer:
    metric: cost_per_task
    task_unit: developer-month
    cost_kind: customer_price
    formula: seat
    inputs:
      seat: ultra:seat_price
    assumptions:
      within_allowance:
        says: One developer holds one seat and stays within the usage that it includes.
    covers: >-
      A month on the Ultra plan, which also pays for the rest of the product. Our sources do not say how many
      tasks it covers.
