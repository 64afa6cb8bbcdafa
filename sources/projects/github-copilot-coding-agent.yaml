# yaml-language-server: $schema=../project.schema.json
name: GitHub Copilot coding agent
vendor: GitHub
category: coding
homepage: https://github.com/features/copilot

reports:
  session-requests:
    url: https://github.com/github/docs/blob/09b7ee6b4db0f9122e40fabb04386b2dd83d1dec/content/copilot/concepts/billing/copilot-requests.md
    kind: vendor_doc
    seen: file
    read_by: model
    task_unit: session
    claims:
      credits_per_task:
        value: 1
        unit: premium requests
        covers: >-
          Charge per session before the model multiplier, under the request billing that AI credits later
          replaced.
        flags: [superseded]

  premium-request:
    url: https://www.githubcopilotpricing.com/copilot-extensions
    kind: secondary
    seen: excerpt
    read_by: model
    task_unit: premium request
    cost_kind: customer_price
    claims:
      price_per_credit:
        value: 0.04
        covers: Overage price of one premium request on a third-party page updated in April 2026.
        flags: [superseded]

  ai-credit:
    url: https://github.com/kenn-io/agentsview/pull/734
    kind: secondary
    seen: excerpt
    read_by: model
    as_of: 2026-06-19
    task_unit: AI credit
    cost_kind: customer_price
    claims:
      price_per_credit:
        value: 0.01
        covers: Conversion rate for token-based AI credits that a pull request takes from the GitHub docs.

  pro:
    url: https://raw.githubusercontent.com/api-evangelist/github-copilot/refs/heads/main/plans/github-copilot-plans-pricing.yml
    kind: secondary
    seen: excerpt
    read_by: model
    as_of: 2026-10-07
    task_unit: seat-month
    cost_kind: customer_price
    claims:
      seat_price:
        value: 10
        covers: >-
          Third-party transcription of the Pro plan, which includes the cloud agent and $15 of monthly
          credits.

  pro-plus:
    url: https://raw.githubusercontent.com/api-evangelist/github-copilot/refs/heads/main/plans/github-copilot-plans-pricing.yml
    kind: secondary
    seen: excerpt
    read_by: model
    as_of: 2026-10-07
    task_unit: seat-month
    cost_kind: customer_price
    claims:
      seat_price:
        value: 39
        covers: Third-party transcription of the Pro+ plan with $70 of monthly credits.

  prarena:
    url: https://github.com/aavetis/PRarena/blob/00188bc3175c66998c9daf6b81ccb093751dd2c3/data.csv
    kind: community_report
    seen: file
    read_by: model
    as_of: 2025-10-25
    locator: column copilot_total, rows 2025-10-19 06:03:24 and 2025-10-25 06:03:26
    task_unit: PR found by GitHub search
    claims:
      runs_to_date:
        value: 350761
        covers: The GitHub search count of PRs from copilot/ branches on 25 October 2025.
      runs_at_period_start:
        value: 325575
        covers: The GitHub search count of PRs from copilot/ branches on 19 October 2025.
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
        value: 93.22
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
      Growth in the GitHub search count of PRs from copilot/ branches; work that the search cannot see is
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
      A month on the Pro+ plan, which also pays for the rest of the product. Our sources do not say how many
      tasks it covers.

  request-billing:
    metric: cost_per_task
    task_unit: session
    cost_kind: customer_price
    formula: requests * price
    inputs:
      requests: session-requests:credits_per_task
      price: premium-request:price_per_credit
    assumptions:
      overage:
        says: The included requests are used up, and the model multiplier is 1.
    covers: One session under the request billing that AI credits replaced.
