# yaml-language-server: $schema=../project.schema.json
name: Codegen
vendor: Codegen
category: coding
note: Our sources hold a count of its pull requests, but no cost or tokens.

reports:
  prarena:
    url: https://github.com/aavetis/PRarena/blob/00188bc3175c66998c9daf6b81ccb093751dd2c3/data.csv
    kind: community_report
    seen: file
    read_by: model
    as_of: 2025-10-25
    locator: column codegen_total, rows 2025-10-19 06:03:24 and 2025-10-25 06:03:26
    task_unit: PR found by GitHub search
    claims:
      runs_to_date:
        value: 7981
        covers: The GitHub search count of PRs authored by the Codegen bot on 25 October 2025.
      runs_at_period_start:
        value: 7891
        covers: The GitHub search count of PRs authored by the Codegen bot on 19 October 2025.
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
        value: 60.22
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
      Growth in the GitHub search count of PRs authored by the Codegen bot; work that the search cannot see is
      missing.
