tools:
- name: "job_search"
  description: "Returns open vacancies matching a role and optional filters."
  also:
  - ["Vacancies.Find", "Look for work"]
  - ["listOpenings", "Search job adverts"]
  arguments:
    role: {type: "string", description: "Job title or keywords, e.g. 'data analyst'.", required: true, also: ["title", "position"], values: ["forklift driver", "UX researcher", "dental nurse", "sous chef"]}
    location: {type: "string", description: "City or region.", also: ["place"], values: ["Leipzig", "Greater Toronto", "Austin"]}
    remote: {type: "boolean", description: "Only jobs done from home.", also: ["work_from_home"]}
    min_salary: {type: "integer", description: "Lowest yearly pay.", also: ["salary_from"]}
    contract: {type: "string", enum: ["full_time", "part_time", "freelance", "internship"], description: "Type of employment.", also: ["employment_type"]}
    posted_within_days: {type: "integer", description: "Only adverts this recent.", also: ["max_age_days"]}
  requests:
  - "[welder](role) jobs in [Aberdeen](location)"
  - "I was laid off last week. Anything for a [product manager](role), [fully remote](remote=true), paying [110000](min_salary) or more?"
  - "[a few hours a week](contract=part_time) [bookkeeper](role) work near [Cork](location)"
  - "who's hiring [iOS developers](role), ads from the past [3 days](posted_within_days) only"
  - "summer [placement](contract=internship) in [marketing](role), [on site](remote=false), [Madrid](location)"
  - "I need a job"
  - "[contract gigs](contract=freelance) as a [technical translator](role)"
  - "Ten years as a teacher and I'm done. Show [instructional designer](role) openings in [Denver](location)."
  near_misses:
  - "write me a cover letter"
- name: "submit_application"
  description: "Applies to a vacancy with a stored CV."
  also:
  - ["Applications.Send", "Put in for a job"]
  - ["applyNow", "Send your résumé to an employer"]
  arguments:
    job_id: {type: "string", description: "Id of the advert.", required: true, also: ["posting_id"], values: ["J-20417", "5581920"]}
    resume_file: {type: "string", description: "File name of the CV.", also: ["cv"], values: ["cv_2024.pdf", "Resume-final.docx"]}
    start_date: {type: "string", description: "Earliest start.", also: ["available_on"]}
    needs_visa: {type: "boolean", description: "Whether sponsorship is required.", also: ["sponsorship"]}
  requests:
  - "apply to [J-88102](job_id)"
  - "Send [nurse_cv.pdf](resume_file) for posting [440917](job_id), I can start [January 6](start_date)."
  - "put me forward for [REQ-512](job_id), [I'd need sponsoring](needs_visa=true)"
  - "I like that one, apply with [Design Portfolio CV.pdf](resume_file)"
  - "vacancy [7719](job_id) yes please. [No visa needed](needs_visa=false), free from [next Monday](start_date), use [cv-short.docx](resume_file)"
  - "go for [ENG-09](job_id) on my behalf"
  near_misses:
  - "withdraw my application for J-88102"
- name: "application_status"
  description: "Shows how your applications are going."
  also:
  - ["Applications.Track", "Progress of jobs applied to"]
  - ["myApplications", "See replies from employers"]
  arguments:
    company: {type: "string", description: "Only this employer.", also: ["employer"], values: ["Siemens", "Blue Fern Studio"]}
    stage: {type: "string", enum: ["submitted", "interview", "offer", "rejected"], description: "Only this stage.", also: ["status"]}
  requests:
  - "heard anything from [Ikea](company)?"
  - "which applications [turned me down](stage=rejected)"
  - "how are my applications going"
  - "Did I get to [interview](stage=interview) with [Northwind Logistics](company)?"
  - "any [offers](stage=offer) yet"
  - "I applied at [the city library](company) ages ago, where does that stand"
  near_misses:
  - "reschedule my interview to Thursday"
- name: "salary_benchmark"
  description: "Typical pay for a role."
  also:
  - ["Pay.Lookup", "What a job usually earns"]
  - ["getMarketRate", "Median wages by title and place"]
  arguments:
    role: {type: "string", description: "Job title.", required: true, also: ["occupation"], values: ["paramedic", "staff engineer"]}
    location: {type: "string", description: "Labour market.", also: ["city"], values: ["Zurich", "rural Ohio"]}
    years_experience: {type: "integer", description: "Years in the field.", also: ["seniority_years"]}
  requests:
  - "what do [electricians](role) make in [Perth](location)"
  - "Am I underpaid? I'm a [QA tester](role) with [7](years_experience) years behind me and I get 41000."
  - "[pharmacist](role) salary"
  - "going rate in [Singapore](location) for an [actuary](role), [two](years_experience) years in"
  - "how much should I be earning"
  - "average pay [primary teacher](role) [Wales](location)"
  near_misses:
  - "ask my boss for a raise"
- name: "update_profile"
  description: "Edits the candidate's public profile."
  also:
  - ["Profile.Patch", "Change your details for recruiters"]
  - ["editCandidate", "Update headline, skills or visibility"]
  arguments:
    headline: {type: "string", description: "Line shown under the name.", also: ["tagline"], values: ["Backend engineer who likes hard problems", "Chartered surveyor"]}
    add_skills: {type: "array", items: {type: "string"}, description: "Skills to add.", also: ["skills"], values: ["SQL", "first aid", "Figma", "public speaking"]}
    open_to_work: {type: "boolean", description: "Show recruiters that you are looking.", also: ["looking"]}
  requests:
  - "add [Kubernetes](add_skills) and [Go](add_skills) to my skills"
  - "change my headline to [Freelance illustrator and animator](headline)"
  - "I signed somewhere, so mark me as [no longer looking](open_to_work=false)"
  - "Put [payroll](add_skills), [Sage 50](add_skills), [credit control](add_skills) on my profile and [tell recruiters I'm available](open_to_work=true)."
  - "my profile needs updating"
  - "tagline should read \"[Ex-chef turned data nerd](headline)\", plus list [Python](add_skills)"
  near_misses:
  - "who viewed my profile"
- name: "post_vacancy"
  description: "For employers: publishes a new job advert."
  also:
  - ["Vacancies.Create", "Advertise a position"]
  - ["newOpening", "List a role you are hiring for"]
  arguments:
    title: {type: "string", description: "Title of the role.", required: true, also: ["job_title"], values: ["Night porter", "Senior Accountant"]}
    company: {type: "string", description: "Hiring company.", required: true, also: ["organisation"], values: ["Pike & Sons", "Lumen Labs"]}
    salary_min: {type: "integer", description: "Bottom of the range.", also: ["pay_from"]}
    salary_max: {type: "integer", description: "Top of the range.", also: ["pay_to"]}
    closes: {type: "string", description: "Last day to apply.", also: ["deadline"]}
  requests:
  - "post an ad for a [barista](title) at [Bean There](company)"
  - "We're hiring! [Orbit Freight](company) needs a [dispatch coordinator](title), [32000](salary_min) to [38000](salary_max), closing [31 March](closes)."
  - "advertise [Head of Legal](title), up to [150000](salary_max)"
  - "I want to list a job opening"
  - "new vacancy [lab technician](title), applications until [Friday](closes), employer [Calder Diagnostics](company), from [27500](salary_min)"
  - "[Greenway School](company) wants to recruit a [caretaker](title), put it up"
  near_misses:
  - "run a background check on this candidate"
