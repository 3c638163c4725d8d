tools:
- name: "shipment.track"
  description: "Latest scan and estimated delivery of a parcel."
  also:
  - ["trackPackage", "Where is my delivery"]
  - ["parcel_status", "Follow a consignment"]
  arguments:
    tracking_no: {type: "string", description: "Tracking number, e.g. 1Z999AA1.", required: true, also: ["waybill"], values: ["JD0146000", "RR123456785GB"]}
    carrier: {type: "string", enum: ["ups", "fedex", "dhl", "usps"], also: ["courier"]}
  requests:
  - "track [1Z84E2210349](tracking_no)"
  - "where's my [DHL](carrier=dhl) parcel [4471902283](tracking_no)"
  - "It was meant to come Tuesday. [Federal Express](carrier=fedex), [7749 1120 3381](tracking_no)."
  - "has [LX009912US](tracking_no) cleared the depot, it's with [the postal service](carrier=usps)"
  - "where's my package"
  - "eta on [TBA30199](tracking_no)"
  - "any movement on [9400 1112 0620 3381](tracking_no)"
  near_misses:
  - "the driver threw my parcel over the fence"
- name: "rates.quote"
  description: "Prices a parcel between two places."
  also:
  - ["getShippingCost", "How much postage will be"]
  - ["estimate_freight", "Delivery price calculator"]
  arguments:
    from: {type: "string", description: "Origin postcode or city.", also: ["origin"], values: ["10001", "Leeds"]}
    to: {type: "string", description: "Destination postcode, city or country.", required: true, also: ["destination"], values: ["Japan", "75201"]}
    weight_kg: {type: "number", description: "Weight in kilograms.", required: true, also: ["weight"]}
    length_cm: {type: "number", description: "Length.", also: ["l"]}
    width_cm: {type: "number", description: "Width.", also: ["w"]}
    height_cm: {type: "number", description: "Height.", also: ["h"]}
  requests:
  - "how much to send [2](weight_kg) kg to [Australia](to)"
  - "Quote [Hamburg](from) to [Milan](to), [7.5](weight_kg) kilos, box is [40](length_cm) by [30](width_cm) by [20](height_cm)."
  - "postage to [90210](to) from [02134](from)"
  - "It's a poster tube, [95](length_cm) cm long and [0.4](weight_kg) kg, going to [Dublin](to). Cost?"
  - "what do you charge for shipping"
  - "[twelve](weight_kg) kg, [50](height_cm) high [35](width_cm) wide, out of [Osaka](from), price?"
  near_misses:
  - "how much is a book of stamps"
- name: "label.create"
  description: "Buys a shipping label."
  also:
  - ["makeShipment", "Send a parcel to someone"]
  - ["print_postage", "Create a consignment"]
  arguments:
    recipient: {type: "string", description: "Addressee.", required: true, also: ["to_name"], values: ["Aunt Bea", "Kofi Mensah"]}
    address: {type: "string", description: "Delivery address.", required: true, also: ["to_address"], values: ["4 Quay St, Galway", "19 Pine Rd, Boulder CO"]}
    service: {type: "string", enum: ["economy", "standard", "overnight"], default: "standard", also: ["speed"]}
    signature: {type: "boolean", description: "Require a signature.", also: ["signed_for"]}
    insured_value: {type: "number", description: "Value to insure.", also: ["insurance"]}
  requests:
  - "label for [Dana Weiss](recipient), [88 Front St, Toronto](address)"
  - "Ship this [next day](service=overnight) to [Omar Aziz](recipient) at [12 Rue Neuve, Lille](address), [he must sign for it](signature=true)."
  - "[cheapest way](service=economy) to [7 Beach Parade, Hove](address), addressed to [Mrs Tull](recipient)"
  - "It's a camera so insure it for [900](insured_value). Goes to [Ji-woo Han](recipient)."
  - "print a shipping label"
  - "[no signature](signature=false), [regular](service=standard), [Acme Returns](recipient), [PO Box 410, Reno](address)"
  near_misses:
  - "void the label I just bought"
- name: "pickup.schedule"
  description: "Has a courier collect parcels."
  also:
  - ["bookCollection", "Get a driver to come by"]
  - ["request_pickup", "Arrange a collection"]
  arguments:
    address: {type: "string", description: "Where to collect.", also: ["pickup_address"], values: ["Unit 4, Mill Estate", "31 Lake Ave"]}
    date: {type: "string", description: "Day of collection.", required: true, also: ["on"]}
    earliest: {type: "string", description: "Start of the window.", also: ["ready_time"]}
    latest: {type: "string", description: "End of the window.", also: ["close_time"]}
    parcels: {type: "integer", description: "Number of parcels.", default: 1, also: ["pieces"]}
  requests:
  - "collect [3](parcels) boxes [tomorrow](date)"
  - "Can a driver come to [60 Foundry Rd](address) on [Wednesday](date) between [1pm](earliest) and [4pm](latest)?"
  - "pickup [today](date) before [5:30](latest)"
  - "They won't be packed until [11am](earliest). [Fourteen](parcels) cartons, [Dec 2](date)."
  - "book a collection"
  - "send someone to [the Dock Street warehouse](address) for [two](parcels) pallets"
  near_misses:
  - "when is the driver coming to collect"
- name: "delivery.redirect"
  description: "Changes where or when an incoming parcel is delivered."
  also:
  - ["rerouteParcel", "Deliver somewhere else or another day"]
  - ["change_delivery", "Amend delivery instructions"]
  arguments:
    tracking_no: {type: "string", description: "The parcel.", required: true, also: ["parcel_id"], values: ["H0199281", "1Z77W0"]}
    new_address: {type: "string", description: "Other address.", also: ["deliver_to"], values: ["2 Elm Court", "my office"]}
    new_date: {type: "string", description: "Other day.", also: ["deliver_on"]}
    instructions: {type: "string", description: "Note for the driver.", also: ["driver_note"], values: ["ring twice", "use the side gate"]}
  requests:
  - "deliver [JJ20188](tracking_no) on [Saturday](new_date) instead"
  - "I won't be home, send [1Z4410X](tracking_no) to [45 Commerce Way](new_address)."
  - "for [PX99120](tracking_no) tell the driver [leave it behind the bins](instructions)"
  - "reroute my parcel"
  - "not Monday, [Thursday](new_date), for [CP771204](tracking_no), with the note \"[gate code 4412](instructions)\""
  - "[Flat 9, Rose House](new_address) is where [00340434](tracking_no) should go now"
  near_misses:
  - "forward all my mail, I'm moving house"
- name: "claim.file"
  description: "Claims compensation for a lost or damaged parcel."
  also:
  - ["reportLoss", "Get money back for a failed shipment"]
  - ["damage_claim", "Open a claim"]
  arguments:
    tracking_no: {type: "string", description: "The parcel.", required: true, also: ["shipment"], values: ["EE440192", "99201844"]}
    problem: {type: "string", enum: ["lost", "damaged", "late"], required: true, also: ["claim_type"]}
    amount: {type: "number", description: "Sum claimed.", also: ["value"]}
  requests:
  - "[RB20917](tracking_no) [never showed up](problem=lost), I want to claim"
  - "The vase in [1Z90A773](tracking_no) arrived [in pieces](problem=damaged). It was worth [140](amount)."
  - "claim [25](amount) dollars for [5510098](tracking_no), [three days overdue](problem=late)"
  - "I'd like compensation for a parcel"
  - "box was [crushed](problem=damaged), file a claim"
  - "[missing](problem=lost) shipment [GM6120](tracking_no), value [79.95](amount), claim please"
  near_misses:
  - "has my claim been paid"
