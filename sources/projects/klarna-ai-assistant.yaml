# yaml-language-server: $schema=../project.schema.json
name: Klarna AI assistant
vendor: Klarna
category: customer-service
note: >-
  Klarna's own support agent. Our sources hold the volume of its first month, but no cost, and no metered
  tokens of it or of any support agent, so it has no usage window.

reports:
  first-month:
    url: https://pureai.com/Articles/2025/10/22/Why-Klarnas-AI-Experiment-Matters.aspx
    kind: secondary
    seen: excerpt
    read_by: model
    task_unit: conversation
    claims:
      run_count:
        value: 2300000
        covers: First month after launch, which other pages date to an announcement of February 2024.
      period_days:
        value: 30
        covers: A month, taken as 30 days.

  case-study:
    url: https://aitoolsdaily.org/case-studies/klarnas-ai-customer-service-replacing-700-agents
    kind: secondary
    seen: excerpt
    read_by: model
    as_of: 2024-03-01
    task_unit: conversation
    run: first-month
    claims:
      run_count:
        value: 2300000
        covers: >-
          Monthly conversations in a third-party case study of March 2024. Other pages say that this was the
          first month after launch.
      period_days:
        value: 30
        covers: A month, taken as 30 days.
