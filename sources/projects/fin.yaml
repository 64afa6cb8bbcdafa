# yaml-language-server: $schema=../project.schema.json
name: Fin
vendor: Intercom
category: customer-service
homepage: https://www.intercom.com
note: Our sources hold no metered tokens of it or of any support agent, so it has no usage window.

reports:
  price:
    url: https://www.intercom.com/help/en/articles/8205718-fin-resolutions
    kind: vendor_doc
    seen: excerpt
    read_by: model
    task_unit: resolved conversation
    cost_kind: customer_price
    claims:
      price_per_resolution:
        value: 0.99
        covers: Charged at most once per conversation, for confirmed and assumed resolutions alike.

  marketed-rate:
    url: https://clonedesk.ai/blog/intercom-fin-limitations
    kind: secondary
    seen: excerpt
    read_by: model
    task_unit: conversation
    claims:
      success_percent:
        value: 76
        covers: >-
          Average resolution rate that Intercom markets, repeated on a critical blog which puts production
          rates at 45 to 53 percent.

  other-rate:
    url: https://codeables.dev/article/how-does-intercom-charge-0-99-per-fin-outcome-and-how-do-we-estimate
    kind: secondary
    seen: excerpt
    read_by: model
    task_unit: conversation
    claims:
      success_percent:
        value: 66
        covers: >-
          Another cross-customer average attributed to Intercom, undated and lower than the marketed one.

  weekly-resolutions:
    url: https://www.intercom.com/blog/announcing-fin-apex-the-age-of-vertical-models-is-here/
    kind: secondary
    seen: quoted_elsewhere
    read_by: model
    as_of: 2026-03-26
    task_unit: resolved conversation
    claims:
      run_count:
        high: 2000000
        covers: >-
          A full copy of the post puts weekly resolutions just short of this figure; unresolved conversations
          are not counted.
      period_days:
        value: 7
        covers: A week.

derivations:
  per-conversation:
    metric: cost_per_task
    task_unit: conversation
    cost_kind: customer_price
    formula: price * resolved / 100
    inputs:
      price: price:price_per_resolution
      resolved: marketed-rate:success_percent
    assumptions:
      marketed_rate:
        says: >-
          Only resolved conversations are billed, and they are resolved at the rate that Intercom markets.
    covers: The average charge for a conversation, resolved or not. A lower resolution rate makes it less.
