tools:
- name: vm.create
  description: Provision a virtual machine.
  also: [[launchInstance, "Spin up a server"], [new_guest, "Make a VM"]]
  arguments:
    name: {type: string, values: [ci runner, web04]}
    cpus: {type: integer, also: [cores]}
    ram_gb: {type: integer, also: [memory]}
    disk_gb: {type: integer, also: [storage]}
    os: {type: string, enum: [debian, ubuntu, windows]}
  requests: ["spin up a box with [four](cpus) cores, [sixteen](ram_gb) gigs of RAM and [200](disk_gb) of disk", "new [Ubuntu](os=ubuntu) VM called [staging two](name)", "[500](disk_gb) gig drive, [8](ram_gb) memory, [2](cpus) vCPU, [Windows](os=windows)", "the three interns need a machine, call it [sandbox](name)", "make a VM with 32, no [64](ram_gb) GB RAM", "I need a fresh server"]
  near_misses: ["how many VMs are we running", "delete the sandbox VM"]
- name: host.reboot
  also: [[restartServer, "Power cycle a machine"], [bounce, "Reboot"]]
  arguments:
    hosts: {type: array, items: {type: string}, values: [mail01, cache 3, the file server]}
    force: {type: boolean}
    at: {type: string, values: [midnight, Sunday at 4]}
  requests: ["bounce [web01](hosts) and [web02](hosts)", "[db3](hosts) is totally hung, [pull the plug on it and bring it back](force=true)", "restart [the print server](hosts) at [2 am](at), [gracefully](force=false)", "reboot app4, no, [app5](hosts)", "it's been up 400 days, give [ldap](hosts) a restart [tonight](at)", "turn it off and on again"]
  near_misses: ["why did web01 reboot", "whatever happens don't restart db3"]
- name: host.metrics
  description: Load figures.
  also: [[getUtilisation, "CPU, memory or disk use"], [stats, "Server health"]]
  arguments:
    host: {type: string, values: [proxy1, build 7]}
    metric: {type: string, enum: [cpu, memory, disk, network]}
    last_minutes: {type: integer}
  requests: ["[how full is the drive](metric=disk) on [nas2](host)", "[processor](metric=cpu) load over the last [fifteen minutes](last_minutes)", "how's [db1](host) doing", "Sam says ninety percent, what's [RAM](metric=memory) really at on [app2](host)", "[traffic](metric=network) for [edge01](host), past [hour](last_minutes)", "show disk, no [CPU](metric=cpu)"]
  near_misses: ["is db1 still under warranty", "buy more RAM"]
- name: backup.restore
  description: Bring files back from backup.
  also: [[recoverFiles, "Undelete"], [snapshot_restore, "Roll data back"]]
  arguments:
    path: {type: string, values: [payroll folder, drawings share]}
    as_of: {type: string, values: [Monday, last night]}
    overwrite: {type: boolean}
    owner: {type: string, values: [Ines, Mr Cho]}
  requests: ["I've deleted the [contracts folder](path) by accident", "restore [budget spreadsheet](path) from [yesterday](as_of), [keep the current one too](overwrite=false)", "get [Priya](owner)'s [desktop](path) back as it was on [Friday](as_of)", "roll [the wiki](path) back and [replace what's there](overwrite=true)", "recover from the 3rd, no, [the 2nd](as_of)", "[Tom](owner) lost forty files, pull them off the backup"]
  near_misses: ["did the backup run last night", "back up my laptop"]
- name: account.reset
  description: Unlock a user and send a reset link.
  also: [[unlockUser, "Forgotten password"], [pw_reset, "Restore login"]]
  arguments:
    user: {type: string, values: [kbrown, Olga Petrenko]}
    reset_mfa: {type: boolean}
    send_via: {type: string, enum: [sms, email]}
  requests: ["[jsmith](user) is locked out", "I forgot my password, [text](send_via=sms) me a link", "reset [Dana Wolfe](user), new phone so [redo her two factor](reset_mfa=true)", "Mike rang about [Aled](user)'s login, unlock it, [leave the authenticator](reset_mfa=false)", "reset for rlee, no, [rlee2](user), by [mail](send_via=email)", "it won't let me log in"]
  near_misses: ["how long must a password be", "I changed mine last week"]
- name: alerts.silence
  description: Mute monitoring.
  also: [[snoozePager, "Suppress alarms"], [downtime, "Maintenance window"]]
  arguments:
    service: {type: string, values: [search, the VPN]}
    minutes: {type: integer}
    comment: {type: string, values: [known issue, swapping a disk]}
  requests: ["mute [checkout](service) alerts for [an hour](minutes)", "pager won't shut up about [DNS](service)", "silence for [20 minutes](minutes), comment [kernel upgrade in progress](comment)", "that's twelve pages from [billing](service), snooze it, note [Raj is on it](comment)", "downtime of ten, no, [thirty minutes](minutes)", "hush the alarms"]
  near_misses: ["what alerts are firing", "who silenced checkout"]
- name: switch.port
  description: Configure a switch port.
  also: [[setInterface, "VLAN and power on a network socket"], [patch_config, "Ethernet port settings"]]
  arguments:
    switch: {type: string, values: [core B, sw-12]}
    port: {type: integer}
    vlan: {type: integer}
    poe: {type: boolean}
    speed_mbps: {type: integer}
  requests: ["port [twelve](port) on [sw3](switch) to VLAN [forty](vlan)", "VLAN [200](vlan), port [7](port), [with power](poe=true)", "lock [24](port) at [100](speed_mbps) meg", "it's on ten but port [five](port) belongs in VLAN [30](vlan)", "[PoE off](poe=false) on [access 2](switch) port eight, no [nine](port)", "the camera on port [16](port) isn't getting any power [](poe=true)"]
  near_misses: ["what's plugged into port twelve", "we need longer cables"]
talk: ["it's always DNS", "works on my machine", "freezing in this aisle", "who did this cabling", "never on a Friday", "I was on call all weekend"]
