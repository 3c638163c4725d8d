tools:
- name: "compute.instances.create"
  description: "Launches virtual machines. The region defaults to the project's own."
  also:
  - ["launchVm", "Start new servers"]
  - ["provision_host", "Create cloud instances"]
  arguments:
    name: {type: "string", description: "Instance name.", also: ["hostname"], values: ["web-03", "build-runner"]}
    machine_type: {type: "string", description: "Size, e.g. 't3.micro'.", also: ["instance_type"], values: ["m5.large", "e2-medium"]}
    region: {type: "string", description: "Region code, e.g. 'us-east-1'.", also: ["zone"], values: ["eu-west-2", "asia-south1"]}
    image: {type: "string", description: "Operating system image.", also: ["os"], values: ["Debian 12", "rocky-9"]}
    disk_gb: {type: "integer", description: "Boot disk size.", also: ["storage"]}
    count: {type: "integer", description: "Number of machines.", default: 1, also: ["instances"]}
    spot: {type: "boolean", description: "Use interruptible capacity.", also: ["preemptible"]}
  requests:
  - "spin up a [t3.small](machine_type) in [us-west-2](region)"
  - "I need [three](count) [Ubuntu 22.04](image) boxes with [200](disk_gb) GB disks, [spot is fine](spot=true)."
  - "new VM called [bastion](name)"
  - "launch [gpu-test](name) as [g5.xlarge](machine_type), [eu-central-1](region), [on demand](spot=false), [500](disk_gb) gig"
  - "give me a server"
  - "Load test tomorrow, so provision [12](count) [c6i.large](machine_type) running [Amazon Linux](image)."
  - "one in [ap-southeast-2](region) please, an [e2-small](machine_type), hostname [probe-syd](name)"
  near_misses:
  - "how much did our servers cost last month"
  - "delete all our unused VMs"
- name: "compute.instances.power"
  description: "Starts, stops or reboots an existing machine."
  also:
  - ["setVmState", "Power a server on or off"]
  - ["host_action", "Control an instance"]
  arguments:
    instance_id: {type: "string", description: "Id or name.", required: true, also: ["vm"], values: ["i-0a12bc34", "db-replica-2"]}
    action: {type: "string", enum: ["start", "stop", "reboot"], required: true, also: ["operation"]}
    force: {type: "boolean", description: "Do not wait for a clean shutdown.", default: false, also: ["hard"]}
  requests:
  - "[reboot](action=reboot) [web-01](instance_id)"
  - "[shut down](action=stop) [i-07f3e9a1](instance_id)"
  - "[jenkins-agent](instance_id) is frozen solid, [bounce](action=reboot) it and [don't wait for it](force=true)."
  - "[bring up](action=start) [staging-db](instance_id) again"
  - "[power off](action=stop) the server [gracefully](force=false)"
  - "can you [turn on](action=start) [vm-4412](instance_id)"
  near_misses:
  - "why did web-01 reboot last night"
- name: "k8s.scale"
  description: "Sets the replica count of a deployment."
  also:
  - ["resizeDeployment", "Run more or fewer pods"]
  - ["set_replicas", "Scale a workload"]
  arguments:
    deployment: {type: "string", description: "Deployment name.", required: true, also: ["workload"], values: ["api-gateway", "worker"]}
    replicas: {type: "integer", description: "Desired pods.", required: true, also: ["pod_count"]}
    namespace: {type: "string", description: "Kubernetes namespace.", default: "default", also: ["ns"], values: ["payments", "kube-system"]}
  requests:
  - "scale [checkout](deployment) to [8](replicas)"
  - "take [mailer](deployment) from 5 pods down to [2](replicas) in [prod](namespace)"
  - "Traffic is spiking, we need more [frontend](deployment) pods."
  - "[zero](replicas) replicas for [cron-runner](deployment), namespace [batch](namespace)"
  - "in ns [team-a](namespace) run [three](replicas) copies of [search-api](deployment)"
  - "bump [auth-svc](deployment) up to [twenty](replicas)"
  near_misses:
  - "upgrade the cluster to 1.30"
- name: "logs.tail"
  description: "Returns recent log lines of a service."
  also:
  - ["fetchLogs", "Read application output"]
  - ["get_service_log", "Show logged messages"]
  arguments:
    service: {type: "string", description: "Service name.", required: true, also: ["app"], values: ["nginx", "billing-worker"]}
    level: {type: "string", enum: ["debug", "info", "warning", "error"], description: "Lowest severity.", also: ["severity"]}
    lines: {type: "integer", description: "Number of lines.", default: 100, also: ["n"]}
    since_minutes: {type: "integer", description: "Look back this many minutes.", also: ["window"]}
    match: {type: "string", description: "Only lines with this text.", also: ["filter"], values: ["timeout", "user_id=88"]}
  requests:
  - "logs for [payments-api](service)"
  - "last [50](lines) [errors](level=error) from [ingest](service)"
  - "Customers are complaining. What has [cart](service) logged in the past [15 minutes](since_minutes) containing \"[deadlock](match)\"?"
  - "tail [200](lines) lines [redis](service) [verbose](level=debug)"
  - "any [warnings](level=warning) in [scheduler](service) over the last [two hours](since_minutes)"
  - "grep the [gateway](service) log for [502 Bad Gateway](match)"
  - "I got a 500 at checkout, show what [order-service](service) printed"
  near_misses:
  - "keep logs for a year instead of a month"
- name: "release.deploy"
  description: "Deploys a version of a service to an environment."
  also:
  - ["shipBuild", "Roll out a release"]
  - ["push_version", "Put a build live"]
  arguments:
    service: {type: "string", description: "What to deploy.", required: true, also: ["application"], values: ["storefront", "notifications"]}
    version: {type: "string", description: "Tag or commit.", also: ["tag"], values: ["v1.8.0", "9fc21ab"]}
    environment: {type: "string", enum: ["dev", "staging", "production"], required: true, also: ["env"]}
    canary_percent: {type: "integer", description: "Share of traffic at first.", also: ["traffic"]}
    dry_run: {type: "boolean", description: "Only show the plan.", also: ["simulate"]}
  requests:
  - "deploy [orders](service) [v2.3.1](version) to [prod](environment=production)"
  - "ship [web](service) to [staging](environment=staging)"
  - "QA signed off. Put [4.0.0-rc2](version) of [mobile-bff](service) [live](environment=production) for [10](canary_percent) percent of users."
  - "[pretend run](dry_run=true) of pushing [a41f9e0](version), [indexer](service), [development](environment=dev)"
  - "release [pricing](service)"
  - "roll out [ledger](service) on [pre-prod](environment=staging) [for real this time](dry_run=false)"
  - "v3.1 is there now, replace it with [v3.2](version) of [scheduler](service) in [dev](environment=dev)"
  near_misses:
  - "who deployed on Friday night"
  - "hold off on deploying orders"
- name: "dns.records.upsert"
  description: "Creates or updates a DNS record."
  also:
  - ["setDnsRecord", "Point a name at a target"]
  - ["zone_edit", "Change a domain's records"]
  arguments:
    host: {type: "string", description: "Fully qualified name.", required: true, also: ["record_name"], values: ["api.example.com", "mail.example.org"]}
    type: {type: "string", enum: ["A", "CNAME", "MX", "TXT"], also: ["record_type"]}
    value: {type: "string", description: "Target or content.", required: true, also: ["points_to"], values: ["192.0.2.10", "lb.example.net"]}
    ttl: {type: "integer", description: "Seconds to cache.", default: 3600, also: ["ttl_seconds"]}
  requests:
  - "point [app.example.com](host) at [203.0.113.7](value)"
  - "add a [CNAME](type=CNAME) from [www.example.org](host) to [pages.example.net](value), ttl [300](ttl)"
  - "They want a [text record](type=TXT) with [verify=8d1c2](value) on [example.io](host)."
  - "[mx1.example.net](value) should be the [mail exchanger](type=MX) for [example.co](host)"
  - "new DNS entry for [vpn.example.com](host)"
  - "[A](type=A) [cdn.example.com](host) [198.51.100.24](value) [60](ttl)"
  near_misses:
  - "renew our domain name"
- name: "firewall.allow"
  description: "Opens a port in a security group."
  also:
  - ["addIngressRule", "Let traffic in"]
  - ["open_port", "Permit connections"]
  arguments:
    group: {type: "string", description: "Security group.", required: true, also: ["sg"], values: ["sg-01ab", "web-tier"]}
    port: {type: "integer", description: "Port number.", required: true, also: ["port_number"]}
    protocol: {type: "string", enum: ["tcp", "udp"], default: "tcp", also: ["proto"]}
    source_cidr: {type: "string", description: "Allowed addresses.", also: ["from_range"], values: ["10.0.0.0/16", "192.0.2.0/24"]}
  requests:
  - "open [443](port) on [public-lb](group)"
  - "allow [UDP](protocol=udp) [51820](port) into [sg-77c0](group) from [198.51.100.0/24](source_cidr)"
  - "The office range is [203.0.113.0/28](source_cidr). Let it reach port [5432](port) in [db-access](group)."
  - "I need a port opened"
  - "[internal](group) group, [tcp](protocol=tcp), permit [8080](port)"
  - "unblock port [twenty two](port)"
  near_misses:
  - "close port 22 on everything"
