tools:
- name: "createIssue"
  description: "File a new issue in a project."
  also:
  - ["bugs.new", "Report a bug or request a feature"]
  - ["add_work_item", "Create a task in the tracker"]
  arguments:
    project: {type: "string", description: "Project key or repository, e.g. 'acme/web'.", also: ["repo"], values: ["MOBILE", "tools/cli"]}
    title: {type: "string", description: "Short summary.", required: true, also: ["summary"], values: ["Dark mode flickers", "add CSV export", "typo on the pricing page"]}
    kind: {type: "string", enum: ["bug", "feature", "chore"], also: ["issue_type"]}
    assignee: {type: "string", description: "Who will do it.", also: ["owner"], values: ["ravi", "Elena"]}
    labels: {type: "array", items: {type: "string"}, description: "Labels to attach.", also: ["tags"], values: ["regression", "good first issue", "ui"]}
  requests:
  - "file a [bug](kind=bug): [login button does nothing on Safari](title)"
  - "New issue in [acme/api](project) called \"[Rate limit the search endpoint](title)\", give it to [marcus](assignee)."
  - "A customer had a nice [idea](kind=feature), [let users pin comments](title). Log it with labels [ux](labels) and [backlog](labels)."
  - "open an issue in [PLAT](project)"
  - "[housekeeping](kind=chore) ticket for [Dina](assignee) to [remove the old flags](title)"
  - "[Crash when list is empty](title), track that under [IOS](project), tag [p1](labels)"
  - "could someone track this: [search ignores accented letters](title)"
  near_misses:
  - "create a new repository called acme/docs"
  - "star the repository"
- name: "searchIssues"
  description: "Find issues by text, author, state or date."
  also:
  - ["bugs.query", "Look through existing reports"]
  - ["filter_work_items", "List matching tasks"]
  arguments:
    text: {type: "string", description: "Words to match.", also: ["keywords"], values: ["memory leak", "oauth redirect"]}
    author: {type: "string", description: "Who opened it.", also: ["reporter"], values: ["lucia", "dev-bot"]}
    state: {type: "string", enum: ["open", "closed"], also: ["status"]}
    updatedAfter: {type: "string", description: "Changed since this date.", also: ["since"]}
  requests:
  - "has anyone reported [slow startup](text) before"
  - "[open](state=open) issues by [kenji](author)"
  - "I swear we [already fixed](state=closed) something about [timezone offsets](text), can you dig it up?"
  - "issues touched since [Monday](updatedAfter)"
  - "list all issues"
  - "search [flaky upload test](text) from [anna-k](author) after [2024-08-01](updatedAfter)"
  - "what's [still outstanding](state=open) that mentions [Windows installer](text)"
  near_misses:
  - "search the source code for parseDate"
- name: "transitionIssue"
  description: "Move an issue to another column of the board."
  also:
  - ["bugs.setStatus", "Change where a task stands"]
  - ["move_card", "Update an item's workflow state"]
  arguments:
    key: {type: "string", description: "Issue key, e.g. WEB-12.", required: true, also: ["issue_id"], values: ["OPS-301", "CORE-7"]}
    to: {type: "string", enum: ["todo", "in_progress", "review", "done"], required: true, also: ["new_status"]}
    comment: {type: "string", description: "Remark to leave.", also: ["note"], values: ["fixed in 2.1", "blocked on design"]}
  requests:
  - "[close](to=done) [WEB-88](key)"
  - "I've [started on](to=in_progress) [DATA-412](key)"
  - "Move [APP-9](key) from review back to [the to-do pile](to=todo) with the comment [needs a new approach](comment)."
  - "[SEC-77](key) is [ready for someone to look over](to=review)"
  - "update the status of [QA-150](key)"
  - "mark [INF-23](key) [finished](to=done) and note that [certs were rotated](comment)"
  near_misses:
  - "delete WEB-88 entirely"
- name: "logWork"
  description: "Record time spent on an issue."
  also:
  - ["time.add", "Book hours to a task"]
  - ["track_effort", "Add a worklog"]
  arguments:
    key: {type: "string", description: "Issue key.", required: true, also: ["ticket"], values: ["BE-19", "UX-240"]}
    minutes: {type: "integer", description: "Time spent in minutes.", required: true, also: ["duration_min"]}
    date: {type: "string", description: "Day of the work.", also: ["worked_on"]}
    billable: {type: "boolean", description: "Charge the client.", also: ["chargeable"]}
  requests:
  - "log [45 minutes](minutes) on [API-31](key)"
  - "I spent [three hours](minutes) on [CRM-208](key) [yesterday](date), [on the house](billable=false)."
  - "[DOC-5](key) [90 min](minutes) [billable](billable=true)"
  - "forgot to book my time for [Tuesday](date) on [NET-64](key)"
  - "put [half an hour](minutes) against [HR-12](key)"
  - "add a worklog"
  near_misses:
  - "how many hours did I log this week"
- name: "openPullRequest"
  description: "Propose merging one branch into another."
  also:
  - ["mr.create", "Start a merge request"]
  - ["request_merge", "Open a PR for review"]
  arguments:
    head: {type: "string", description: "Branch with the changes.", required: true, also: ["source_branch"], values: ["fix/null-check", "feature/sso"]}
    base: {type: "string", description: "Branch to merge into.", default: "main", also: ["target_branch"], values: ["develop", "release-3.2"]}
    reviewers: {type: "array", items: {type: "string"}, description: "People asked to review.", also: ["approvers"], values: ["tomas", "Wei", "aisha"]}
    draft: {type: "boolean", description: "Not ready yet.", default: false, also: ["wip"]}
  requests:
  - "open a PR from [feat/cart-badge](head) into [develop](base)"
  - "PR for [hotfix-991](head), ask [Nadia](reviewers) and [joel](reviewers) to look"
  - "It's [still a work in progress](draft=true) but raise a pull request against [next](base) for [refactor/db-layer](head)."
  - "make a pull request"
  - "[bump-deps](head) to [master](base), reviewer [sam](reviewers), [ready to go](draft=false)"
  - "put my branch [docs/install](head) up for review"
  near_misses:
  - "delete the branch feat/cart-badge"
- name: "mergePullRequest"
  description: "Merge an approved pull request."
  also:
  - ["mr.accept", "Land a merge request"]
  - ["complete_pr", "Finish a PR by merging it"]
  arguments:
    number: {type: "integer", description: "Pull request number.", required: true, also: ["pr_id"]}
    method: {type: "string", enum: ["merge", "squash", "rebase"], also: ["strategy"]}
    deleteBranch: {type: "boolean", description: "Remove the branch afterwards.", also: ["cleanup"]}
  requests:
  - "merge PR [482](number)"
  - "[squash](method=squash) #[1207](number) and [drop the branch](deleteBranch=true)"
  - "Checks are green, land [77](number) by [rebasing](method=rebase). [Keep the branch](deleteBranch=false)."
  - "pull request [3015](number) can go in, [as a single commit](method=squash)"
  - "merge my PR"
  - "accept [ninety one](number) with a [regular merge commit](method=merge)"
  near_misses:
  - "don't merge 482 until I say"
  - "does PR 482 have conflicts"
- name: "startSprint"
  description: "Begin a new sprint."
  also:
  - ["iteration.open", "Kick off a work cycle"]
  - ["begin_cycle", "Start an iteration"]
  arguments:
    name: {type: "string", description: "Sprint name.", required: true, also: ["title"], values: ["Sprint 14", "Autumn polish"]}
    endDate: {type: "string", description: "Last day.", also: ["ends"]}
    goal: {type: "string", description: "What it should achieve.", also: ["objective"], values: ["ship the beta", "cut page load in half"]}
    capacity: {type: "integer", description: "Story points available.", also: ["points"]}
  requests:
  - "start [Sprint 42](name)"
  - "Kick off \"[Hardening](name)\", running until [the 28th](endDate), with [35](capacity) points."
  - "new sprint [Q3-2](name), the goal is to [finish the billing migration](goal)"
  - "let's begin the next sprint"
  - "ends [next Friday](endDate), aim: [zero open crashes](goal), name: [Bug Bash](name), go"
  - "we have [fifty](capacity) points for [Cycle 9](name), open it"
  near_misses:
  - "show me the burndown chart"
