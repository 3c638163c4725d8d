tools:
- name: "image.generate"
  description: "Creates new pictures from a text prompt."
  also:
  - ["txt2img", "Draw something from a description"]
  - ["makeArtwork", "AI image generation"]
  arguments:
    prompt: {type: "string", description: "What to depict, e.g. 'a fox in the snow'.", required: true, also: ["description"], values: ["a lighthouse at dusk", "two robots playing chess", "cosy reading nook with plants"]}
    style: {type: "string", enum: ["photo", "watercolor", "anime", "pixel_art"], also: ["look"]}
    aspect: {type: "string", enum: ["square", "portrait", "landscape"], default: "square", also: ["orientation"]}
    n: {type: "integer", description: "Number of images.", default: 1, also: ["count"]}
    negative_prompt: {type: "string", description: "What to leave out.", also: ["avoid"], values: ["text", "people"]}
  requests:
  - "draw [a cat wearing a space helmet](prompt)"
  - "Generate [four](n) [realistic](style=photo) images of [an empty beach at sunrise](prompt), [wide](aspect=landscape)."
  - "[8-bit](style=pixel_art) [castle on a floating island](prompt)"
  - "For my phone wallpaper, so [tall](aspect=portrait): [misty pine forest](prompt) in [watercolour](style=watercolor), without [birds](negative_prompt)."
  - "make me a picture"
  - "I'd love [2](n) [manga style](style=anime) takes on [a girl fixing a motorbike](prompt)"
  - "imagine [a city built inside a whale](prompt) and paint it"
  - "My daughter wants to see [a unicorn driving a tractor](prompt), can you create that?"
  near_misses:
  - "find stock photos of beaches"
  - "who painted The Starry Night"
- name: "image.resize"
  description: "Scales an image to new dimensions."
  also:
  - ["scalePicture", "Make a picture bigger or smaller"]
  - ["img_dimensions_set", "Change width and height"]
  arguments:
    file: {type: "string", description: "Image path or URL.", required: true, also: ["image"], values: ["logo.png", "~/pics/dog.jpeg"]}
    width: {type: "integer", description: "Width in pixels.", also: ["w"]}
    height: {type: "integer", description: "Height in pixels.", also: ["h"]}
    keep_ratio: {type: "boolean", description: "Preserve proportions.", default: true, also: ["lock_aspect"]}
  requests:
  - "resize [banner.jpg](file) to [1200](width) by [628](height)"
  - "make [avatar.png](file) [256](height) pixels tall"
  - "The form rejects [scan01.tif](file), it has to be [600](width) wide. [Don't distort it](keep_ratio=true)."
  - "[1080](width)x[1920](height), [story.webp](file), [stretch if you must](keep_ratio=false)"
  - "shrink [DSC_2210.JPG](file)"
  - "height [90](height) width [728](width) for [https://example.com/ad.gif](file)"
  - "it's 4000 wide now, bring [panorama.jpg](file) down to [1600](width)"
  near_misses:
  - "crop my ex out of this photo"
- name: "image.convert"
  description: "Saves an image in another format."
  also:
  - ["changeFormat", "Turn a picture into JPEG, PNG or WebP"]
  - ["img_transcode", "Re-encode an image"]
  arguments:
    file: {type: "string", description: "Source image.", required: true, also: ["input"], values: ["photo.heic", "chart.bmp"]}
    to: {type: "string", enum: ["jpeg", "png", "webp"], required: true, also: ["format"]}
    quality: {type: "integer", description: "1 to 100.", also: ["q"]}
  requests:
  - "convert [IMG_5521.heic](file) to [jpg](to=jpeg)"
  - "[hero.png](file) as [webp](to=webp) at quality [80](quality)"
  - "I need a [PNG](to=png) of [signature.jpg](file)."
  - "Windows won't open [holiday.avif](file), change its format"
  - "[sixty](quality) percent [JPEG](to=jpeg) from [raw/shot7.tiff](file)"
  - "turn this into a [png](to=png)"
  near_misses:
  - "convert my video to mp4"
- name: "image.remove_background"
  description: "Cuts the subject out of a picture."
  also:
  - ["cutOut", "Erase the backdrop"]
  - ["isolate_subject", "Make the background transparent or plain"]
  arguments:
    file: {type: "string", description: "The picture.", required: true, also: ["photo"], values: ["shoe.jpg", "team/amy.png"]}
    fill_color: {type: "string", description: "New background colour; transparent if omitted.", also: ["background"], values: ["light grey", "#ffcc00"]}
  requests:
  - "remove the background from [mug.jpg](file)"
  - "It's for a visa so put [headshot.png](file) on plain [white](fill_color)."
  - "cut out the subject in [~/shop/ring_02.jpeg](file)"
  - "[#0a2540](fill_color) backdrop instead of the messy room in [me.jpg](file)"
  - "can you get rid of a background"
  - "[sticker.png](file) transparent bg"
  near_misses:
  - "set this as my desktop background"
- name: "image.watermark"
  description: "Stamps text on an image."
  also:
  - ["addOverlayText", "Brand a picture"]
  - ["stamp_image", "Put a caption or mark on a photo"]
  arguments:
    file: {type: "string", description: "The image.", required: true, also: ["target"], values: ["proof1.jpg", "cover.png"]}
    text: {type: "string", description: "Words to stamp.", required: true, also: ["label"], values: ["DRAFT", "Studio Nord 2024"]}
    position: {type: "string", enum: ["top_left", "center", "bottom_right"], also: ["placement"]}
    opacity: {type: "integer", description: "Percent.", also: ["alpha"]}
  requests:
  - "watermark [wedding_014.jpg](file) with [PROOF](text)"
  - "Stamp \"[Do not copy](text)\" [across the middle](position=center) of [plan.png](file) at [30](opacity)% opacity."
  - "put [Lena Voss Photo](text) in the [lower right corner](position=bottom_right) of [dunes.jpg](file)"
  - "people keep stealing [print3.png](file), watermark it"
  - "[upper left](position=top_left), [SAMPLE](text), [fifty](opacity) percent, on [label.webp](file)"
  - "add a watermark"
  near_misses:
  - "remove the watermark from this stock photo"
- name: "image.read_text"
  description: "Extracts the text in an image (OCR)."
  also:
  - ["ocr", "Read words from a photo or scan"]
  - ["scanToText", "Recognise printed characters"]
  arguments:
    file: {type: "string", description: "Image to read.", required: true, also: ["source"], values: ["receipt.jpg", "https://example.org/sign.png"]}
    language: {type: "string", description: "Language of the text.", also: ["lang"], values: ["Russian", "Hebrew"]}
  requests:
  - "what does it say in [whiteboard.jpg](file)"
  - "OCR [page_12.tif](file), it's in [German](language)"
  - "I don't want to retype [Screenshot 2024-05-02.png](file), pull the words out."
  - "get the [Chinese](language) text from [https://example.net/menu.jpg](file)"
  - "extract text from a photo"
  - "copy the writing off [card.png](file)"
  near_misses:
  - "who is the man in this picture"
- name: "image.adjust"
  description: "Rotates a picture or changes its brightness and colour."
  also:
  - ["tweakPhoto", "Basic photo corrections"]
  - ["img_edit", "Rotate, brighten or desaturate"]
  arguments:
    file: {type: "string", description: "The picture.", required: true, also: ["path"], values: ["sunset.jpg", "kids.png"]}
    rotate_deg: {type: "integer", description: "Clockwise rotation in degrees.", also: ["angle"]}
    brightness: {type: "integer", description: "Change in percent.", also: ["exposure"]}
    grayscale: {type: "boolean", description: "Drop the colour.", also: ["monochrome"]}
  requests:
  - "rotate [scan.jpg](file) [90](rotate_deg) degrees"
  - "make [portrait.png](file) [black and white](grayscale=true)"
  - "[cave.jpg](file) came out dark and upside down. Brighten by [25](brightness) and turn it [180](rotate_deg)."
  - "brightness [-10](brightness) on [snow.jpeg](file), [keep the colour](grayscale=false)"
  - "touch up [party_3.jpg](file)"
  - "[mono](grayscale=true), [270](rotate_deg) deg, [street.tif](file)"
  near_misses:
  - "turn up my screen brightness"
