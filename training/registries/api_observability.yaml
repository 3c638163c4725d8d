tools:
- name: "query_metric"
  description: "Returns a time series of a metric for a host or service."
  also:
  - ["Metrics.Read", "Graph CPU, memory or latency"]
  - ["getTimeseries", "Monitoring data"]
  arguments:
    metric: {type: "string", enum: ["cpu", "memory", "disk", "latency", "error_rate"], required: true, also: ["measurement"]}
    target: {type: "string", description: "Host or service.", also: ["resource"], values: ["db-main", "edge-proxy", "node-7"]}
    window_min: {type: "integer", description: "Minutes to look back.", default: 60, also: ["last_minutes"]}
    aggregate: {type: "string", enum: ["avg", "max", "p95"], default: "avg", also: ["stat"]}
  requests:
  - "[cpu](metric=cpu) on [web-02](target)"
  - "[peak](aggregate=max) [RAM](metric=memory) for [cache-1](target) in the last [30 minutes](window_min)"
  - "Users say it's sluggish. What's the [95th percentile](aggregate=p95) [response time](metric=latency) of [search](target)?"
  - "[how full is the drive](metric=disk) on [nas01](target)"
  - "[mean](aggregate=avg) [failure rate](metric=error_rate), past [six hours](window_min)"
  - "show me metrics for [queue-worker](target)"
  - "is [processor load](metric=cpu) high anywhere"
  near_misses:
  - "add more RAM to cache-1"
  - "explain what p95 means"
- name: "create_alert_rule"
  description: "Creates a rule that fires when a metric passes a threshold."
  also:
  - ["Monitors.New", "Warn me when something gets too high"]
  - ["addThreshold", "Define an alarm"]
  arguments:
    metric: {type: "string", enum: ["cpu", "memory", "disk", "latency", "error_rate"], required: true, also: ["signal"]}
    threshold: {type: "number", description: "Value that triggers it.", required: true, also: ["above"]}
    target: {type: "string", description: "Host or service.", also: ["scope"], values: ["api", "kafka-3"]}
    for_min: {type: "integer", description: "Minutes it must last.", default: 5, also: ["sustained"]}
    notify: {type: "string", description: "Channel or team.", also: ["route_to"], values: ["#oncall", "platform team"]}
  requests:
  - "alert when [disk](metric=disk) passes [90](threshold)%"
  - "If [latency](metric=latency) on [checkout](target) stays over [800](threshold) ms for [10 minutes](for_min), tell [#payments-alerts](notify)."
  - "warn [the SRE team](notify) at [75](threshold) percent [memory](metric=memory)"
  - "we got caught out last night, [pg-primary](target) needs a [CPU](metric=cpu) alarm"
  - "create a monitor"
  - "[errors](metric=error_rate) > [2.5](threshold) for [3 min](for_min) on [auth](target), new rule"
  near_misses:
  - "which alerts fired overnight"
- name: "silence_alerts"
  description: "Mutes alerts for a while."
  also:
  - ["Downtime.Schedule", "Suppress notifications during maintenance"]
  - ["snoozeMonitor", "Pause paging"]
  arguments:
    target: {type: "string", description: "Host, service or rule.", required: true, also: ["match"], values: ["staging", "db-02"]}
    minutes: {type: "integer", description: "How long.", required: true, also: ["duration"]}
    reason: {type: "string", description: "Why.", also: ["comment"], values: ["kernel patching", "known issue"]}
  requests:
  - "mute [build-07](target) for [an hour](minutes)"
  - "Silence [elasticsearch](target) alerts for [45 minutes](minutes), reason: [reindexing](reason)."
  - "stop paging me about [legacy-ftp](target)"
  - "[two hours](minutes) of quiet on [eu-cluster](target) because [we're swapping a switch](reason)"
  - "snooze the alerts"
  - "shut [disk-warning](target) up for [20 min](minutes)"
  near_misses:
  - "unmute build-07"
  - "don't silence anything tonight"
- name: "open_incident"
  description: "Declares an incident and pages responders."
  also:
  - ["Incidents.Declare", "Start an outage response"]
  - ["raiseSev", "Report a production emergency"]
  arguments:
    title: {type: "string", description: "What is wrong.", required: true, also: ["summary"], values: ["logins failing in Europe", "data pipeline stalled"]}
    severity: {type: "integer", enum: [1, 2, 3], description: "1 is the worst.", also: ["sev"]}
    services: {type: "array", items: {type: "string"}, description: "Affected services.", also: ["components"], values: ["cdn", "billing", "mobile-api"]}
    public: {type: "boolean", description: "Post on the status page.", default: false, also: ["status_page"]}
  requests:
  - "declare an incident: [payments are timing out](title)"
  - "[sev 1](severity=1), [site returns 500 for everyone](title), hitting [web](services) and [api](services)"
  - "Open a [sev three](severity=3) called \"[Slow image uploads](title)\" and [keep it off the status page](public=false)."
  - "we need an incident opened for [notifications](services), [tell customers](public=true)"
  - "start an incident"
  - "[Emails delayed by an hour](title). Make that a [P2](severity=2) incident."
  near_misses:
  - "write the postmortem for last week's outage"
- name: "resolve_incident"
  description: "Closes an incident."
  also:
  - ["Incidents.Close", "Mark an outage as over"]
  - ["endSev", "Stand down responders"]
  arguments:
    incident_id: {type: "string", description: "The incident.", required: true, also: ["id"], values: ["INC-310", "2284"]}
    root_cause: {type: "string", description: "What caused it.", also: ["cause"], values: ["bad config push", "a full disk"]}
  requests:
  - "resolve [INC-771](incident_id)"
  - "All green again. Close [INC-1042](incident_id), cause was [an expired certificate](root_cause)."
  - "[5590](incident_id) is over, stand everyone down"
  - "mark the incident fixed"
  - "put [DNS typo](root_cause) as the root cause and wrap up [INC-88](incident_id)"
  - "we can end [SEV-219](incident_id) now"
  near_misses:
  - "is INC-771 resolved yet"
- name: "who_is_on_call"
  description: "Tells who holds the pager."
  also:
  - ["Schedules.Current", "On-call person for a team"]
  - ["getResponder", "Look up the rota"]
  arguments:
    team: {type: "string", description: "Team name.", also: ["schedule"], values: ["database", "networking"]}
    at: {type: "string", description: "Moment of interest; now if omitted.", also: ["when"]}
  requests:
  - "who's on call"
  - "who has the pager for [infra](team) [this weekend](at)"
  - "I need somebody from [security](team), who's covering?"
  - "on-call [December 25](at)"
  - "am I on the rota [tomorrow](at)"
  - "[mobile](team) team duty engineer"
  near_misses:
  - "swap my on-call shift with Lee"
- name: "rerun_pipeline"
  description: "Runs a CI pipeline again."
  also:
  - ["Builds.Retry", "Restart a failed build"]
  - ["triggerJob", "Kick off CI"]
  arguments:
    pipeline: {type: "string", description: "Pipeline name or run id.", required: true, also: ["job"], values: ["nightly-e2e", "88213"]}
    branch: {type: "string", description: "Git branch.", also: ["ref"], values: ["main", "feature/tax"]}
    failed_only: {type: "boolean", description: "Only the jobs that failed.", also: ["retry_failed"]}
    clear_cache: {type: "boolean", description: "Start without caches.", also: ["no_cache"]}
  requests:
  - "rerun [integration-tests](pipeline)"
  - "retry [just the red jobs](failed_only=true) in [40917](pipeline)"
  - "Probably a stale dependency. Kick [docker-build](pipeline) on [release/5.1](branch) [with the cache wiped](clear_cache=true)."
  - "run CI again on [fix/typo](branch)"
  - "[every job](failed_only=false) of [lint-and-test](pipeline) once more, [keep the cache](clear_cache=false)"
  - "restart the build"
  near_misses:
  - "why did the build fail"
