tools:
- name: video.transcode
  description: "Re-encodes a video file with another codec, bitrate or frame rate and writes the result to a new file."
  also: [[convertVideo, "Converts a video"], [encode_job, "Changes the encoding of footage"]]
  arguments:
    input: &i {type: string, required: true, description: "Path or URL of the source file, e.g. '/media/in.mov'.", also: [source, file], values: [raw_take3.mov, "/mnt/footage/day 2.mp4", "https://example.com/v/88.webm", "~/Movies/party.mkv", GOPR0412.MP4, "clips/intro.avi"]}
    codec: {type: string, enum: [h264, hevc, av1, prores], description: "Target codec. Default is h264.", also: [encoder]}
    bitrateMbps: {type: number, description: "Average bitrate in megabits per second.", also: [bitrate]}
    fps: {type: number, description: "Frames per second, e.g. 29.97. Unchanged by default.", also: [frame_rate]}
  requests:
  - "Please convert '[wedding.mov](input)' to [H.265](codec=hevc) at [8](bitrateMbps) Mbps."
  - "[drone/pass1.mp4](input) is 60 fps and I need [23.976](fps). Can you re-encode it?"
  - "[av1](codec), [2.5](bitrateMbps) mbit, [30](fps) fps, [demo.mkv](input)"
  - "Could you convert a video for me?"
  - "My editor only takes [ProRes](codec=prores), so make \"[/cards/A001.mxf](input)\" into that."
  - "At [25](fps) frames and [12](bitrateMbps) megabits, encode [https://example.org/reel.mov](input)."
  - "I'd like [lecture.avi](input) transcoded with the usual settings."
  near_misses: ["Is AV1 better than HEVC?", "Upload the finished file to my channel."]
- name: video.trim
  description: "Keeps only the part of a video between a start and an end timestamp."
  also: [[cutClip, "Trims a video"], [segment_extract, "Takes an excerpt from footage"]]
  arguments:
    input: *i
    start: &ts {type: string, description: "Timestamp in the format HH:MM:SS or MM:SS.", also: [position], values: ["00:01:15", "2:30", "0:07", "01:10:00", "12:45.5", "00:40"]}
    end: {type: string, description: "Where to stop, as HH:MM:SS. The end of the file by default.", also: [until], values: ["00:09:20", "14:05", "0:58", "01:32:10", "45:00", "03:33"]}
    output: &o {type: string, description: "Path of the file to write.", also: [save_as], values: [out.mp4, "exports/final cut.mov", "/tmp/result.mkv", short_v2.mp4, "~/Desktop/share.mp4", Teaser.webm]}
  requests:
  - "Cut [match.mp4](input) from [12:04](start) to [12:50](end)."
  - "I only want up to [00:03:10](end) of '[talk.mov](input)'. Save it as '[opening.mov](output)'."
  - "Could you lose everything before [0:45](start) in \"[vlog 9.mp4](input)\"?"
  - "trim this clip"
  - "Ending at [1:02:00](end) and starting at [58:30](start), make an excerpt of [/rec/stream.mkv](input)."
  - "Please write [goal.mp4](output) with just [33:10](start)-[33:41](end)."
  - "[recital.mp4](input) runs 90 minutes and needs shortening."
  near_misses: ["Undo that cut.", "The middle part drags a bit."]
- name: video.resize
  description: "Scales a video to the given pixel dimensions, optionally preserving its aspect ratio."
  also: [[scaleVideo, "Changes the resolution"], [frame_dimensions, "Makes footage larger or smaller"]]
  arguments:
    input: *i
    width: &w {type: integer, description: "Output width in pixels.", also: [w]}
    height: {type: integer, description: "Output height in pixels.", also: [h]}
    keepAspect: {type: boolean, default: true, description: "Pad instead of stretching.", also: [preserve_ratio]}
  requests:
  - "Resize '[promo.mp4](input)' to [1280](width) x [720](height)."
  - "It's for a phone screen. Make [ad.mov](input) [1920](height) tall and [1080](width) wide."
  - "Scale to a width of [640](width) and [keep the proportions](keepAspect=true)."
  - "Can you change the resolution of \"[old/tape4.avi](input)\"?"
  - "[loop.webm](input) [500](width) by [500](height), [stretching is fine](keepAspect=false)"
  - "Please bring the height down from 2160 to [1440](height)."
  - "I need my video to be smaller on screen."
  near_misses: ["Rotate the video by 90 degrees.", "What counts as 4K?"]
- name: video.concatenate
  description: "Joins several video files in the order given into a single file."
  also: [[mergeClips, "Merges videos"], [timeline_stitch, "Puts clips one after another"]]
  arguments:
    inputs: {type: array, items: {type: string}, required: true, description: "Paths in playing order, e.g. ['a.mp4', 'b.mp4'].", also: [files], values: [part1.mp4, "b-roll/sea.mov", outro.mkv, "Scene 2.mp4", "/tmp/c.webm", IMG_2210.MOV]}
    output: *o
    fadeSeconds: {type: number, default: 0, description: "Length of the crossfade between clips.", also: [transition]}
  requests:
  - "Join '[intro.mp4](inputs)', '[main.mp4](inputs)' and '[credits.mp4](inputs)' into '[episode.mp4](output)'."
  - "The camera split it in 2. Could you stick [GX01.MP4](inputs) and [GX02.MP4](inputs) together?"
  - "Make [trip.mov](output) from [rome.mov](inputs) then [pisa.mov](inputs) with a [0.5](fadeSeconds) second fade."
  - "I have some clips to merge."
  - "concat [a.mkv](inputs) [b.mkv](inputs) [c.mkv](inputs) [d.mkv](inputs)"
  - "Please combine my videos using [2](fadeSeconds) s crossfades."
  - "Play \"[logo.mp4](inputs)\" followed by \"[pitch.mp4](inputs)\" as one file."
  near_misses: ["Split this into chapters.", "Which order looks best?"]
- name: video.captureFrame
  description: "Saves a single still frame of a video at the given timestamp as an image."
  also: [[makeThumbnail, "Grabs a still"], [snapshot_at, "Takes a picture out of footage"]]
  arguments:
    input: *i
    timestamp: *ts
    format: {type: string, enum: [png, jpeg, webp], description: "Image format. Default is jpeg.", also: [image_type]}
  requests:
  - "Grab the frame at [00:04:12](timestamp) from [finish.mp4](input)."
  - "I need a thumbnail for '[howto.mov](input)'. A [PNG](format=png) would be best."
  - "She smiles at [1:37](timestamp), could I have that as a photo?"
  - "still, [birds.mkv](input), [0:09](timestamp), [jpg](format=jpeg)"
  - "Can you take a screenshot from a video?"
  - "From \"[https://example.net/t.mp4](input)\", please export a [webp](format) at [22:00](timestamp)."
  - "Freeze [cam2/entry.mp4](input) on [03:15:40](timestamp) and save the picture."
  near_misses: ["Take a selfie.", "Sharpen this thumbnail."]
- name: video.toGif
  description: "Creates an animated GIF from a short section of a video."
  also: [[makeGif, "Video to GIF"], [loop_export, "Turns a moment into a looping animation"]]
  arguments:
    input: *i
    start: *ts
    seconds: {type: number, default: 3, description: "Length of the animation in seconds.", also: [duration]}
    width: *w
  requests:
  - "Make a [4](seconds) second GIF of [cat.mp4](input) starting at [0:21](start)."
  - "I want it for our readme. Turn '[screen.mov](input)' into a gif [800](width) px wide."
  - "gif pls"
  - "From [10:02](start), [2.5](seconds) seconds, [320](width) pixels across, as a looping animation."
  - "Could \"[jump.webm](input)\" become an animated image?"
  - "Please gif the [six](seconds) seconds after [01:00:14](start) in [final.mkv](input)."
  - "A [480](width) wide reaction loop from [clips/wow.mp4](input) would be great."
  near_misses: ["How do you pronounce GIF?", "Find me a funny gif of a dog."]
- name: audio.extractTrack
  description: "Extracts the sound of a video into a separate audio file."
  also: [[ripAudio, "Saves only the audio"], [demux_sound, "Separates the soundtrack from footage"]]
  arguments:
    input: *i
    format: {type: string, enum: [mp3, wav, flac, aac], description: "Audio format. Default is mp3.", also: [container]}
    sampleRate: {type: integer, default: 44100, description: "Sample rate in hertz.", also: [hz]}
  requests:
  - "Please pull the audio out of '[sermon.mp4](input)' as [MP3](format=mp3)."
  - "I just want to listen to [keynote.mkv](input) on my 40 minute walk."
  - "[wav](format) at [16000](sampleRate) Hz from [calls/zoom1.mp4](input)"
  - "Can you save only the sound?"
  - "Give me a [FLAC](format=flac) of the soundtrack in \"[gig.mov](input)\"."
  - "Using [48000](sampleRate) hertz, separate the audio of [/raw/B12.mxf](input)."
  - "Would you rip the music from this video to [aac](format)?"
  near_misses: ["What song is playing in this video?", "Mute my speakers."]
- name: audio.normalizeLoudness
  description: "Adjusts the gain of a recording so that it reaches a target loudness without exceeding a peak level."
  also: [[levelAudio, "Normalises volume"], [loudnorm, "Evens out how loud a file is"]]
  arguments:
    input: *i
    targetLufs: {type: number, default: -16, description: "Integrated loudness in LUFS, a negative number.", also: [loudness]}
    peakDb: {type: number, default: -1, description: "True peak ceiling in dB.", also: [ceiling]}
  requests:
  - "Normalize '[ep12.mp4](input)' to [-14](targetLufs) LUFS."
  - "The broadcaster wants peaks at [-2](peakDb) dB and [-23](targetLufs) overall. The file is [spot.mov](input)."
  - "[interview.mkv](input) is far too quiet, can you even it out?"
  - "Please fix the levels."
  - "loudness [-19](targetLufs) peak [-1.5](peakDb)"
  - "Keep \"[mix/v3.mp4](input)\" under a [-3](peakDb) dB ceiling when you level it."
  - "It measures -27 now and I'd like [-18](targetLufs)."
  near_misses: ["What does LUFS mean?", "Remove the echo from the room."]
- name: overlay.addWatermark
  description: "Draws a line of text over every frame of a video at the chosen position and opacity."
  also: [[stampText, "Watermarks a video"], [brand_overlay, "Puts a label on footage"]]
  arguments:
    input: *i
    text: {type: string, required: true, description: "The text to display, up to 80 characters.", also: [label], values: [DRAFT, "Property of Lark Films", "do not share", "@mira.makes", "Preview copy 3", "Salt & Stone 2031"]}
    position: {type: string, enum: [top_left, top_right, center, bottom_left, bottom_right], description: "Placement in the frame.", also: [corner]}
    opacity: {type: number, default: 0.5, description: "From 0.0 (invisible) to 1.0 (solid).", also: [alpha]}
  requests:
  - "Put '[For client review only](text)' in the [lower right](position=bottom_right) of [cut2.mp4](input)."
  - "People keep stealing my clips. Stamp \"[Filmed by Noor](text)\" on them at [0.3](opacity) opacity."
  - "watermark [sample.mov](input)"
  - "In the [middle](position=center) of '[screener.mkv](input)', alpha [0.15](opacity), write [CONFIDENTIAL](text)."
  - "Could you add a watermark [top left](position=top_left)?"
  - "I'd like the words [not final audio](text) over the picture."
  - "Please brand [reels/07.mp4](input) with '[Harbour Yoga](text)'."
  near_misses: ["Take the watermark off this video.", "Design a logo for me."]
- name: media.probe
  description: "Retrieves technical metadata such as duration, codec and resolution given a media file."
  also: [[getMediaInfo, "Shows file details"], [inspect_streams, "Tells how a file is encoded"]]
  arguments:
    input: *i
    output: {type: string, enum: [json, xml, text], description: "Format of the report. Default is text.", also: [report_format]}
  requests:
  - "What codec does '[mystery.mkv](input)' use?"
  - "How long is [https://example.com/media/tour.mp4](input)?"
  - "Please give me the stream details of [A003.mov](input) as [JSON](output=json)."
  - "Is \"[export.mp4](input)\" really 1080p at 50 fps? It looks soft."
  - "Can you inspect a file for me?"
  - "mediainfo [/srv/vod/9.ts](input) [xml](output)"
  - "I'm curious about the bitrate of [home/1998.avi](input)."
  near_misses: ["Who is the actor in this clip?", "Rename the file to final.mp4."]
talk: ["That looks much sharper.", "We shot it all in one day.", "The client loved it.", "My disk is noisy.", "I'll watch it later.", "nice one"]
