tools:
- name: "create_ticket"
  description: "Open a new support ticket on behalf of a customer."
  also:
  - ["Cases.Open", "Log a new problem with support"]
  - ["raiseRequest", "File a help request"]
  arguments:
    subject: {type: "string", description: "One-line summary of the problem.", required: true, also: ["title", "summary"], values: ["printer offline", "cannot reset password", "invoice shows the wrong VAT"]}
    priority: {type: "string", enum: ["low", "normal", "high", "urgent"], description: "How pressing it is.", default: "normal", also: ["urgency", "severity"]}
    requester_email: {type: "string", description: "Customer's address.", also: ["reporter", "contact"], values: ["dana@example.com", "it@example.org"]}
    department: {type: "string", enum: ["billing", "technical", "sales"], description: "Queue to route to.", also: ["queue", "team"]}
  requests:
  - "open a ticket: [VPN drops every ten minutes](subject)"
  - "Log a case for [amir@example.com](requester_email) about [a double charge in May](subject), send it to [accounts](department=billing)."
  - "[Drop everything](priority=urgent), raise a ticket that [checkout is down for all users](subject)"
  - "new ticket titled \"[Logo looks blurry](subject)\", [no rush](priority=low)"
  - "I need to report a problem"
  - "Customer rang just now. Could you file [app crashes on launch](subject) with [tech support](department=technical) as [high](priority=high) priority? Her email is [wen.li@example.net](requester_email)."
  - "[Badge reader at the side door is dead](subject). That needs a ticket, [fairly important](priority=high)."
  near_misses:
  - "what are your support hours"
- name: "get_ticket"
  description: "Fetch one ticket with its details."
  also:
  - ["Cases.Read", "Show a support case"]
  - ["viewRequest", "Display a help request by number"]
  arguments:
    ticket_id: {type: "integer", description: "Numeric id of the ticket.", required: true, also: ["case_number", "id"]}
    include_history: {type: "boolean", description: "Also return all earlier replies.", default: false, also: ["with_thread"]}
  requests:
  - "pull up ticket [4471](ticket_id)"
  - "what's happening with case [90213](ticket_id)?"
  - "show [1180](ticket_id) with [the whole conversation](include_history=true)"
  - "Did anyone ever close [7752](ticket_id)? [Skip the back and forth](include_history=false), just the details."
  - "ticket number [three hundred twelve](ticket_id) please"
  - "I have [2](ticket_id) written down as the ticket id, what is it about"
  near_misses:
  - "print ticket 4471"
- name: "list_tickets"
  description: "List tickets that match filters. Returns at most `limit` rows, newest first."
  also:
  - ["Cases.Query", "Filter the support queue"]
  - ["browseRequests", "Get many help requests at once"]
  arguments:
    status: {type: "string", enum: ["open", "pending", "solved"], description: "State of the tickets.", also: ["state"]}
    assignee: {type: "string", description: "Agent who holds them.", also: ["agent", "owner"], values: ["Marta", "Kwame Asante", "j.doyle"]}
    tags: {type: "array", items: {type: "string"}, description: "Labels that must be present.", also: ["labels"], values: ["refund", "vip", "android", "onboarding"]}
    limit: {type: "integer", description: "Maximum rows.", default: 25, also: ["page_size", "max_rows"]}
  requests:
  - "what's in [Noor](assignee)'s queue"
  - "list [unresolved](status=open) tickets tagged [outage](tags) and [enterprise](tags)"
  - "last [10](limit) [closed](status=solved) cases"
  - "Which ones are [waiting on the customer](status=pending) with [Tom Reyes](assignee)? Only need [five](limit)."
  - "show all the tickets"
  - "anything labelled [ios](tags), [login](tags) and [sso](tags)"
  near_misses:
  - "what's our average first response time"
- name: "reply_to_ticket"
  description: "Add a reply or an internal note to a ticket."
  also:
  - ["Cases.Comment", "Write on an existing case"]
  - ["postResponse", "Answer a help request"]
  arguments:
    ticket_id: {type: "integer", description: "Ticket to write on.", required: true, also: ["case_id"]}
    body: {type: "string", description: "Text of the reply.", required: true, also: ["message", "content"], values: ["we have issued the refund", "Could you send a screenshot?", "waiting for the vendor"]}
    internal: {type: "boolean", description: "If true only agents see it.", default: false, also: ["private", "staff_only"]}
  requests:
  - "reply to [5521](ticket_id) saying [the fix goes out tonight](body)"
  - "Put a [private](internal=true) note on [880](ticket_id): [customer has had 3 refunds already](body)"
  - "tell the customer on ticket [14002](ticket_id) [please restart the router and try again](body)"
  - "\"[Thanks for your patience, this is with engineering now.](body)\" goes on [6610](ticket_id), [visible to the client](internal=false)"
  - "I want to answer ticket [271](ticket_id)"
  - "on case [3390](ticket_id) write [cancel the order if she calls back](body), [for the team's eyes only](internal=true)"
  - "answer [9004](ticket_id) with [sorry about that, we've resent the link](body)"
  near_misses:
  - "unsend my last reply"
  - "draft some canned responses for the team"
- name: "reassign_ticket"
  description: "Hand a ticket to another agent."
  also:
  - ["Cases.Transfer", "Change who owns a case"]
  - ["handOver", "Give a request to a colleague"]
  arguments:
    ticket_id: {type: "integer", description: "Ticket to move.", required: true, also: ["case_no"]}
    to_agent: {type: "string", description: "New owner.", required: true, also: ["new_assignee", "assign_to"], values: ["Felix", "Anjali Rao", "the night shift lead"]}
    notify: {type: "boolean", description: "Email the new owner.", also: ["send_email"]}
  requests:
  - "give [7710](ticket_id) to [Beatriz](to_agent)"
  - "move ticket [209](ticket_id) from Sam to [Oleg](to_agent) and [let him know](notify=true)"
  - "[Hana Kim](to_agent) should take over [66120](ticket_id)"
  - "I'm off on Friday so pass case [4018](ticket_id) on to [Declan](to_agent). [No need to email him](notify=false)."
  - "reassign [953](ticket_id)"
  - "can [Yusuf](to_agent) have this ticket instead"
  near_misses:
  - "add a new agent called Beatriz"
- name: "merge_tickets"
  description: "Merge a duplicate ticket into another one; the source is closed."
  also:
  - ["Cases.Combine", "Fold one case into another"]
  - ["markDuplicate", "Join two help requests"]
  arguments:
    source_id: {type: "integer", description: "The duplicate, which is closed.", required: true, also: ["duplicate_id", "from_ticket"]}
    target_id: {type: "integer", description: "The ticket that is kept.", required: true, also: ["primary_id", "into_ticket"]}
  requests:
  - "merge [301](source_id) into [288](target_id)"
  - "[9921](source_id) is a dupe of [9874](target_id), combine them"
  - "Keep [1500](target_id) and fold [1533](source_id) into it."
  - "can ticket [72](target_id) absorb [85](source_id)"
  - "She wrote in twice. The original is [40411](target_id), the repeat is [40419](source_id), please join them up."
  - "merge these two tickets"
  near_misses:
  - "split ticket 288 into two"
  - "don't merge 301 yet"
