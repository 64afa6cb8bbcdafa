# yaml-language-server: $schema=../project.schema.json
name: Agentforce
vendor: Salesforce
category: customer-service
homepage: https://www.salesforce.com/agentforce/pricing/
note: >-
  Our sources give its prices only at second hand, and no count of conversations: its runs per day are
  Salesforce's own work units. Its one token figure is doubtful, so it has no usage window.

reports:
  flex-pack:
    url: https://raw.githubusercontent.com/api-evangelist/cquotient/refs/heads/main/plans/cquotient-plans-pricing.yml
    kind: secondary
    seen: excerpt
    read_by: model
    as_of: 2026-10-07
    task_unit: credit pack
    cost_kind: customer_price
    claims:
      credit_pack_price:
        value: 500
        covers: Third-party transcription of the Salesforce pricing page.
      pack_credits:
        value: 100000
        covers: The credits in one pack.

  standard-action:
    url: https://raw.githubusercontent.com/api-evangelist/cquotient/refs/heads/main/plans/cquotient-plans-pricing.yml
    kind: secondary
    seen: excerpt
    read_by: model
    as_of: 2026-10-07
    task_unit: action
    claims:
      credits_per_action:
        value: 20
        unit: Flex Credits
        covers: A standard action, in a third-party transcription of the Salesforce pricing page.

  voice-action:
    url: https://raw.githubusercontent.com/api-evangelist/cquotient/refs/heads/main/plans/cquotient-plans-pricing.yml
    kind: secondary
    seen: excerpt
    read_by: model
    as_of: 2026-10-07
    task_unit: voice action
    claims:
      credits_per_action:
        value: 30
        unit: Flex Credits
        covers: A voice action, in a third-party transcription of the Salesforce pricing page.

  flat-conversation:
    url: https://raw.githubusercontent.com/api-evangelist/cquotient/refs/heads/main/plans/cquotient-plans-pricing.yml
    kind: secondary
    seen: excerpt
    read_by: model
    as_of: 2026-10-07
    task_unit: conversation
    cost_kind: customer_price
    claims:
      cost_per_task:
        value: 2
        covers: >-
          The flat price of a customer-facing conversation, which is the alternative to Flex Credits, in a
          third-party transcription of the Salesforce pricing page.

  analyst-note:
    url: https://www.constellationr.com/blog-news/insights/salesforce-revamps-agentforce-pricing-flex-credits-what-you-need-know
    kind: secondary
    seen: excerpt
    read_by: model
    task_unit: action
    cost_kind: customer_price
    claims:
      price_per_action:
        value: 0.1
        covers: Analyst note on the launch of Flex Credits, pricing a 20-credit action.

  case-example:
    url: https://agencyq.com/insights/article/agentforce-flex-credits-real-cost-math
    kind: secondary
    seen: excerpt
    read_by: model
    task_unit: case
    claims:
      actions_per_task:
        value: 3
        covers: Worked case-management scenario on a third-party blog, which comes to $0.30 a case.
        flags: [example]

  typical-conversation:
    url: https://agencyq.com/insights/article/agentforce-flex-credits-real-cost-math
    kind: secondary
    seen: excerpt
    read_by: model
    task_unit: conversation
    claims:
      actions_per_task:
        low: 5
        high: 15
        covers: Range that a third-party blog calls typical; the part read shows no data behind it.

  action-cap:
    url: https://agencyq.com/insights/article/agentforce-flex-credits-real-cost-math
    kind: secondary
    seen: excerpt
    read_by: model
    task_unit: action
    claims:
      tokens_per_action_cap:
        value: 10000
        covers: Tokens that one billed action covers, which is a billing limit and not measured use.

  quarterly-work-units:
    url: https://investor.salesforce.com/news/news-details/2026/Salesforce-Delivers-Record-Second-Quarter-Fiscal-2027-Results/default.aspx
    kind: secondary
    seen: quoted_elsewhere
    read_by: model
    as_of: 2026-08-26
    task_unit: Agentic Work Unit
    claims:
      run_count:
        value: 3200000000
        covers: >-
          The quarter that ended on 31 July 2026. The unit is Salesforce's own and is not a conversation or a
          billed action.
      period_days:
        value: 92
        covers: The quarter from May to July 2026.

  totals-may-2026:
    url: https://www.salesforce.com/news/press-releases/2026/05/27/fy27-q1-earnings/
    kind: secondary
    seen: quoted_elsewhere
    read_by: model
    as_of: 2026-05-27
    task_unit: Agentic Work Unit
    claims:
      tokens_to_date:
        value: 28600000000000
        covers: >-
          Running total. One third-party analysis says that it covers all of Salesforce and not only
          Agentforce.
        flags: [doubtful]
      runs_to_date:
        value: 3800000000
        covers: Running total of Salesforce's own unit, which is not a conversation or a billed action.

  total-december-2025:
    url: https://investor.salesforce.com/news/news-details/2025/Salesforce-Delivers-Record-Third-Quarter-Fiscal-2026-Results-Driven-by-Agentforce--Data-360/default.aspx
    kind: vendor_doc
    seen: excerpt
    read_by: model
    as_of: 2025-12-03
    task_unit: all users
    claims:
      tokens_to_date:
        low: 3200000000000
        covers: Running total in the quarterly results release.

  press-release:
    url: https://www.salesforce.com/news/press-releases/2025/05/15/agentforce-flexible-pricing-news/
    kind: secondary
    seen: quoted_elsewhere
    read_by: model
    as_of: 2025-05-15
    task_unit: action
    cost_kind: customer_price
    claims:
      price_per_action:
        value: 0.1
        covers: >-
          Several third parties cite this press release for 20 credits an action and $500 per 100,000 credits.

derivations:
  flex-action:
    metric: price_per_action
    task_unit: action
    cost_kind: customer_price
    formula: pack_price / pack_credits * credits
    inputs:
      pack_price: flex-pack:credit_pack_price
      pack_credits: flex-pack:pack_credits
      credits: standard-action:credits_per_action
    covers: A standard action paid in Flex Credits.

  flex-conversation:
    metric: cost_per_task
    task_unit: conversation
    cost_kind: customer_price
    formula: action * actions
    inputs:
      action: flex-action:price_per_action
      actions: typical-conversation:actions_per_task
    assumptions:
      standard_actions:
        says: Every action is a standard one, and Flex Credits are bought at the list price of a pack.
      typical_length:
        says: A conversation takes the number of actions that one blog calls typical.
    covers: A conversation paid in Flex Credits.

  flex-case:
    metric: cost_per_task
    task_unit: case
    cost_kind: customer_price
    formula: action * actions
    inputs:
      action: flex-action:price_per_action
      actions: case-example:actions_per_task
    assumptions:
      standard_actions:
        says: Every action is a standard one, and Flex Credits are bought at the list price of a pack.
    covers: A blog's worked case, paid in Flex Credits.

  work-unit:
    metric: tokens_per_task
    task_unit: Agentic Work Unit
    run: totals-may-2026
    formula: tokens / units
    inputs:
      tokens: totals-may-2026:tokens_to_date
      units: totals-may-2026:runs_to_date
    assumptions:
      same_scope:
        says: Both totals cover the same work.
    covers: >-
      One third-party analysis says the token total covers all of Salesforce and not only Agentforce, so the
      ratio may overstate.
