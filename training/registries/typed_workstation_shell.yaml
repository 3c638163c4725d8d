tools:
- name: shell.runCommand
  description: "Executes the given command line in a new shell on the user's workstation and returns its output and exit status."
  also: [[execute_cmd, "Runs a terminal command exactly as written"], [Terminal.exec, "Passes a command string to the operating system"]]
  arguments:
    command: {type: string, required: true, description: "The full command line including flags, e.g. 'ls -la'.", also: [cmd], values: ["df -h", "git status --short", "ipconfig /all", "make clean", "uptime", "python3 manage.py migrate"]}
    cwd: &dir {type: string, description: "Path of the directory to work in. Defaults to the current directory.", also: [directory, folder], values: ["/srv/shop", "~/code/atlas", 'D:\Builds\nightly', "./vendor", "/home/ines/thesis", "Downloads"]}
    elevated: {type: boolean, default: false, description: "Whether to run with administrator rights.", also: [as_admin]}
  requests:
  - "Could you please run '[du -sh *](command)' in [/var/cache](cwd)? The disk is nearly full."
  - "I need the output of \"[node --version](command)\"."
  - "[npm run lint](command)"
  - "[As administrator](elevated=true), execute [sfc /verifyonly](command) for me."
  - "Go into [~/projects/billing](cwd) and do a [cargo build --release](command), [no sudo](elevated=false)."
  - "Can you run a command on my laptop for me?"
  - "Let's see what the [whoami](command) command prints on this machine."
  near_misses: ["What is the difference between bash and zsh?", "Please don't run anything until I'm back."]
- name: process.terminate
  description: "Stops a running process given its numeric identifier or the name of its executable."
  also: [[killProcess, "Ends a process"], [task_end, "Sends a stop signal to a running program"]]
  arguments:
    pid: {type: integer, description: "The process identifier, a positive integer such as 2210.", also: [process_id]}
    name: &app {type: string, description: "Name of the program or executable, e.g. 'gimp'.", also: [program, app], values: ["Thunderbird", "java", "obs64.exe", "Sublime Text", "redis-server", "Blender 4"]}
    force: {type: boolean, default: false, description: "If true the process gets no chance to clean up.", also: [hard]}
  requests:
  - "Please terminate the process with ID [4471](pid)."
  - "'[Inkscape](name)' has been frozen for 10 minutes. Can you [force](force=true) it to quit?"
  - "kill [90312](pid)"
  - "Shut [mongod](name) down [gracefully](force=false), I don't want to lose writes."
  - "Would you end \"[excel.exe](name)\", the one whose PID is [6604](pid)?"
  - "I'd like to stop a process that is hanging."
  - "Get rid of [Zoom](name) please, it's eating 3 GB."
  near_misses: ["Who killed my build last night?", "Lower the priority of process 5120."]
- name: process.list
  description: "Retrieves the processes currently running, optionally filtered by owner and ordered by resource usage."
  also: [[getRunningTasks, "Shows active processes"], [ps_top, "Reports which programs use the most resources"]]
  arguments:
    owner: &user {type: string, description: "Login name of the account, e.g. 'jdoe'.", also: [username], values: [www-data, mbauer, postgres, ci_runner, Anita, guest2]}
    sortBy: {type: string, enum: [cpu, memory, start_time], description: "The column to order by. Default is cpu.", also: [order]}
    limit: {type: integer, default: 20, description: "Maximum number of rows to return.", also: [top_n]}
  requests:
  - "Which [5](limit) programs are using the most [RAM](sortBy=memory) right now?"
  - "Show me everything running under the user '[deploy](owner)'."
  - "My fan is really loud. What is hogging the [processor](sortBy=cpu)?"
  - "Can I get a list of active processes?"
  - "List [tkato](owner)'s tasks by [when they were launched](sortBy=start_time), at most [15](limit)."
  - "top [ten](limit) procs pls"
  - "I would like to know what is running on this computer at the moment."
  near_misses: ["What is a zombie process?", "How much does another 16 GB of RAM cost?"]
- name: fs.grep
  description: "Searches the contents of files beneath a directory for a given text and returns the matching lines."
  also: [[searchInFiles, "Finds text inside files"], [content_scan, "Locates lines that contain a pattern"]]
  arguments:
    pattern: {type: string, required: true, description: "The literal text or regular expression to look for.", also: [needle], values: ["TODO", "connection reset by peer", "def load_config", "ERR_4012", "all rights reserved", "useEffect"]}
    root: *dir
    ignoreCase: {type: boolean, default: false, description: "Treat upper and lower case as equal.", also: [case_insensitive]}
  requests:
  - "Find every line containing \"[failed to open stream](pattern)\" under [/var/log/php](root)."
  - "Where is [MAX_RETRIES](pattern) mentioned in the code? I can't remember the file."
  - "In the '[src/legacy](root)' folder, look for '[fixme](pattern)' [regardless of case](ignoreCase=true)."
  - "grep for [import numpy as np](pattern)"
  - "Could you do a [case-sensitive](ignoreCase=false) search for [Invoice Total](pattern) in my files?"
  - "I want to search for some text inside [~/notes](root)."
  - "Do any documents in [/mnt/share](root) say [subject to board approval](pattern)?"
  near_misses: ["Replace 'colour' with 'color' in all my files.", "Explain how lookaheads work in regex."]
- name: archive.create
  description: "Packs a directory into a compressed archive of the requested format."
  also: [[compressFolder, "Makes an archive"], [bundle_dir, "Compresses a folder into one file"]]
  arguments:
    source: *dir
    archiveName: &arc {type: string, description: "File name of the archive, including the extension.", also: [archive_file], values: [backup.zip, site-2031.tgz, "/tmp/out.7z", "Tax Papers.zip", logs_old.tar.gz, drop.zip]}
    level: {type: integer, default: 6, description: "Compression level from 1 (fastest) to 9 (smallest).", also: [compression]}
  requests:
  - "Please compress [~/Pictures/Oslo](source) into '[oslo.zip](archiveName)'."
  - "Make [release.tgz](archiveName) out of [./dist](source) at level [9](level)."
  - "I have to mail 40 scans. Could you zip up the [Scans](source) folder?"
  - "Bundle this directory, compression [3](level)."
  - "tar up [/etc/nginx](source)"
  - "Can you create an archive called \"[handover.7z](archiveName)\"?"
  - "Using level [1](level), since I'm in a hurry, pack [/data/run7](source) as [run7.zip](archiveName)."
  near_misses: ["Is 7z better than zip?", "Upload backup.zip to my cloud drive."]
- name: archive.extract
  description: "Unpacks an existing archive into a destination directory, creating the directory when needed."
  also: [[unzipFile, "Extracts an archive"], [unpack, "Expands a compressed file"]]
  arguments:
    archive: *arc
    destination: *dir
    overwrite: {type: boolean, default: false, description: "Replace files that already exist.", also: [clobber]}
  requests:
  - "Extract '[fonts.zip](archive)' to '[~/.fonts](destination)', please."
  - "A colleague sent me [survey_raw.tar.gz](archive). Could you unpack it?"
  - "Into [/opt/tools](destination), expand [sdk-4.2.tgz](archive) and [replace what's there](overwrite=true)."
  - "unzip this file"
  - "Please decompress \"[Week 12.zip](archive)\" but [keep existing files](overwrite=false)."
  - "I need the contents of [theme.7z](archive) put in [public/assets](destination)."
  - "Would you mind unpacking the archive in [Desktop](destination)?"
  near_misses: ["I forgot the password of my zip file.", "The archive was already extracted yesterday."]
- name: pkg.install
  description: "Installs a software package with the specified package manager, at the latest version unless one is given."
  also: [[addDependency, "Installs a package"], [software_get, "Downloads and sets up a library or tool"]]
  arguments:
    package: &pkg {type: string, required: true, description: "The name of the package as listed in its registry.", also: [package_name], values: [htop, "@vue/cli", scikit-image, libssl-dev, Pillow, jq]}
    version: {type: string, description: "Exact version in the form MAJOR.MINOR.PATCH. Defaults to latest.", also: [release], values: ["1.4.2", "18.0.0", "v2.11", "0.9.0-rc1", "3.12", "7.0.15"]}
    manager: &mgr {type: string, enum: [apt, brew, pip, npm], description: "The package manager to use.", also: [installer]}
  requests:
  - "Install version [2.31.0](version) of '[requests](package)' using [pip](manager)."
  - "I'm missing [ripgrep](package). Could you get it from [Homebrew](manager=brew)?"
  - "add [lodash](package) [4.17.21](version)"
  - "Please set me up with \"[imagemagick](package)\"."
  - "We had 5.1 before, but I need [typescript](package) at [5.4.5](version) through [npm](manager)."
  - "Can you install a package with [apt](manager)?"
  - "It would be great to have [tmux](package) on this box."
  near_misses: ["Which version of pandas do I have?", "Publish my package to npm."]
- name: pkg.uninstall
  description: "Removes an installed package from the system, optionally along with its configuration files."
  also: [[removeDependency, "Uninstalls a package"], [software_drop, "Takes a library or tool off the machine"]]
  arguments:
    package: *pkg
    manager: *mgr
    purge: {type: boolean, default: false, description: "Also delete configuration files.", also: [remove_config]}
  requests:
  - "Please uninstall '[apache2](package)' [together with its config](purge=true)."
  - "I no longer use [moment](package). Take it out with [npm](manager)."
  - "[brew](manager) remove [wget](package)"
  - "Could you get [postfix](package) off this machine but [leave the settings](purge=false)?"
  - "I want to uninstall something."
  - "\"[opencv-python](package)\" conflicts with version 2 of my app, so remove it."
  - "Drop the [left-pad](package) package, thanks."
  near_misses: ["Do not uninstall curl.", "Why was python2 removed from Debian?"]
- name: cron.addJob
  description: "Registers a command to be run repeatedly on a schedule under a given account."
  also: [[scheduleTask, "Creates a recurring job"], [crontab_append, "Adds a periodic command"]]
  arguments:
    command: {type: string, required: true, description: "The command or script path to run.", also: [script], values: ["./sync.sh", "certbot renew", "/usr/local/bin/rotate", "php artisan queue:work", "backup.py --full", "git fetch"]}
    schedule: {type: string, required: true, description: "A cron expression such as '0 6 * * *' or a phrase such as 'every hour'.", also: [when], values: ["*/5 * * * *", "every Monday at 7", "nightly", "0 0 1 * *", "every 20 minutes", "twice a day"]}
    user: *user
  requests:
  - "Schedule '[/opt/report.sh](command)' with the expression '[30 2 * * 1](schedule)'."
  - "[Every Friday at 6 pm](schedule), have [docker system df](command) run as [ops](user)."
  - "Could you set up a cron job for me?"
  - "I keep forgetting to do it. Please run [brew update](command) [daily](schedule)."
  - "Under the account \"[backup](user)\", add a job for [dump_db.sh](command)."
  - "new cron entry [15 * * * *](schedule) [python poll.py](command)"
  - "I need something to fire [every ten minutes](schedule)."
  near_misses: ["What does 0 4 * * 0 mean?", "Delete all of my cron jobs."]
- name: desktop.launchApp
  description: "Opens a desktop application by name, optionally with a document loaded."
  also: [[openProgram, "Starts an application"], [app_start, "Brings up a program's window"]]
  arguments:
    application: *app
    file: {type: string, description: "Path of a document to open on start.", also: [document], values: [notes.md, "~/cv/final.odt", "Budget 2031.xlsx", scene_04.blend, "/tmp/trace.json", logo.svg]}
  requests:
  - "Could you open '[poster.psd](file)' in [Krita](application)?"
  - "Fire up [Visual Studio Code](application), please."
  - "I have a call in 5 minutes. Start \"[Microsoft Teams](application)\"."
  - "Use [VLC](application) to bring up [~/Videos/demo.mkv](file)."
  - "launch an app"
  - "I'd like the [Calculator](application) application on screen."
  - "Please get [LibreOffice](application) going with [minutes_may.docx](file) loaded."
  near_misses: ["Minimize all my windows.", "Who develops Firefox?"]
talk: ["Thanks, that worked.", "I'm fairly new to Linux.", "This laptop is six years old.", "Hold on, I'm reading the output.", "My colleague set all this up.", "ok good"]
