weather:
  - id: clear-still-smoke
    tone: plain
    text: Clear and still, with smoke going straight up
  - id: high-thin-cloud
    tone: plain
    text: High, thin cloud and a ring round the sun
  - id: steady-wind-finds
    tone: plain
    text: A steady wind that finds every gap in clothing
  - {id: flat-grey-sky, text: Flat grey sky from edge to edge, tone: plain}
  - {id: small-white-clouds, text: Small white clouds in orderly rows, tone: plain}
  - id: thunder-long-way
    tone: plain
    text: Thunder a long way off, coming no nearer
  - {id: gusts-quarter-turn, text: Gusts from every quarter in turn, tone: plain}
  - id: red-dawn-day
    tone: wry
    text: A red dawn, then a day of waiting for it
  - id: air-clear-distances
    tone: plain
    text: Air so clear that distances shrink by half
  - id: low-cloud-racing
    tone: plain
    text: Low cloud racing over, and dead calm beneath
  - {id: black-cloud-apparently, text: "One black cloud, apparently following", tone: wry}
  - {id: pale-moon-hanging, text: A pale moon hanging about all day, tone: wry}
  - id: shafts-sun-always
    tone: wry
    text: Shafts of sun, always falling somewhere else
  - {id: yellow-sky-taste, text: A yellow sky and a taste of metal, tone: grim}
  - {id: haze-turns-sun, text: Haze that turns the sun into a coin, tone: plain}
  - {id: few-fat-drops, text: "A few fat drops, then nothing", tone: plain}
  - id: wind-rising-day
    tone: plain
    text: Wind rising all day and dropping dead at dusk
  - id: lightning-without-sound
    tone: plain
    text: Lightning without sound along the horizon
  - id: clouds-going-ways
    tone: plain
    text: Clouds going two ways at different heights
  - id: bright-wind-snatches
    tone: plain
    text: Bright, with a wind that snatches words away
  - id: heavy-air-makes
    tone: plain
    text: Heavy air that makes hair crackle and tempers short
  - id: green-sunset-night
    tone: wondrous
    text: A green sunset and a night of shooting stars
  - id: fine-rain-soaks
    tone: plain
    text: Fine rain that soaks without ever quite falling
    climates: [temperate]
  - id: showers-sun-turns
    tone: plain
    text: Showers and sun by turns, with two rainbows
    climates: [temperate]
  - id: steady-rain-look
    tone: wry
    text: Steady rain, with the look of a fixture
    climates: [temperate]
  - id: hail-minutes-innocent
    tone: wry
    text: Hail for five minutes, then innocent blue
    climates: [temperate]
  - id: soft-warm-overcast
    tone: plain
    text: Soft, warm and overcast, smelling of earth
    climates: [temperate]
    needs: [land]
  - id: white-fog-until
    tone: plain
    text: White fog until noon, then glorious
    climates: [temperate]
  - id: thunderstorm-circles-comes
    tone: plain
    text: A thunderstorm that circles and comes back
    climates: [temperate]
  - id: raw-drizzle-edge
    tone: plain
    text: Raw drizzle with an edge of sleet
    climates: [temperate]
  - id: heavy-dew-cobweb
    tone: plain
    text: Heavy dew, and every cobweb showing
    climates: [temperate]
    needs: [land]
  - id: blustery-day-flying
    tone: wry
    text: A blustery day of flying leaves and lost hats
    climates: [temperate]
    needs: [land]
  - id: close-sticky-tiny
    tone: plain
    text: Close and sticky, with tiny black flies
    climates: [temperate]
  - id: early-frost-lingering
    tone: plain
    text: Early frost, lingering in the shadows
    climates: [temperate]
    needs: [land]
  - id: cloudburst-everything-steaming
    tone: plain
    text: A cloudburst, then everything steaming
    climates: [temperate]
  - id: mild-sun-breeze
    tone: wry
    text: Mild sun and a breeze, too good to last
    climates: [temperate]
  - id: rain-night-dripping
    tone: plain
    text: Rain in the night, and dripping until noon
    climates: [temperate]
  - id: slanting-rain-fills
    tone: wry
    text: Slanting rain that fills one ear
    climates: [temperate]
  - id: towering-white-clouds
    tone: plain
    text: Towering white clouds with slate-blue bellies
    climates: [temperate]
  - id: long-golden-evening
    tone: plain
    text: A long golden evening full of swifts
    climates: [temperate]
  - id: dry-snow-hissing
    tone: plain
    text: Dry snow hissing along at ankle height
    climates: [cold]
    needs: [land]
  - id: suns-glittering-sky
    tone: wondrous
    text: Three suns in a glittering sky
    climates: [cold]
  - id: cold-freezes-hairs
    tone: plain
    text: Cold that freezes the hairs in the nose
    climates: [cold]
  - id: big-slow-flakes
    tone: plain
    text: Big, slow flakes and perfect silence
    climates: [cold]
  - tone: plain
    text: Sleet, flung in handfuls
    climates: [cold]
  - id: sudden-thaw-everything
    tone: plain
    text: A sudden thaw, with everything dripping and trickling
    climates: [cold]
  - id: freezing-fog-furs
    tone: plain
    text: Freezing fog that furs every rope and eyebrow
    climates: [cold]
  - id: low-sun-day
    tone: plain
    text: Low sun all day, and shadows as long as masts
    climates: [cold]
  - id: green-lights-rippling
    tone: wondrous
    text: Green lights rippling overhead after dark
    climates: [cold]
  - id: rain-turns-glass
    tone: plain
    text: Rain that turns to glass where it lands
    climates: [cold]
  - id: ice-dust-sparkling
    tone: wondrous
    text: Ice dust sparkling out of a cloudless sky
    climates: [cold]
  - id: wind-makes-teeth
    tone: plain
    text: A wind that makes the teeth ache
    climates: [cold]
  - id: snow-squalls-hard
    tone: plain
    text: Snow squalls with hard blue sky between
    climates: [cold]
  - id: iron-dark-cloud
    tone: grim
    text: Iron-dark cloud, holding its snow back
    climates: [cold]
  - id: weak-sunshine-warm
    tone: wry
    text: Weak sunshine, warm on one cheek only
    climates: [cold]
  - id: white-sky-white
    tone: plain
    text: White sky, white air and no horizon
    climates: [cold]
  - id: breath-hanging-trail
    tone: plain
    text: Breath hanging in a trail behind each traveller
    climates: [cold]
  - id: pellets-snow-bounce
    tone: plain
    text: Pellets of snow that bounce and sting
    climates: [cold]
  - id: white-heat-metal
    tone: plain
    text: White heat, and metal too hot to touch
    climates: [arid]
  - id: wind-like-opened
    tone: plain
    text: A wind like an opened oven
    climates: [arid]
  - id: rain-dries-before
    tone: plain
    text: Rain that dries before it reaches the ground
    climates: [arid]
  - id: brown-haze-grit
    tone: plain
    text: Brown haze, and grit in every mouthful
    climates: [arid]
  - id: bitter-dawn-scorching
    tone: wry
    text: A bitter dawn, then scorching by breakfast
    climates: [arid]
  - id: hard-blue-sky
    tone: plain
    text: Hard blue sky without a flaw
    climates: [arid]
  - id: small-cloud-much
    tone: wry
    text: One small cloud, much discussed
    climates: [arid]
  - id: horizon-wobbling-like
    tone: plain
    text: The horizon wobbling like water
    climates: [arid]
  - id: wall-dust-passing
    tone: plain
    text: A wall of dust passing in the distance
    climates: [arid]
  - id: air-dry-blankets
    tone: plain
    text: Air so dry that blankets spit sparks
    climates: [arid]
  - id: ten-minutes-muddy
    tone: plain
    text: Ten minutes of muddy rain
    climates: [arid]
  - id: copper-sun-stared
    tone: plain
    text: A copper sun that can be stared at
    climates: [arid]
  - id: cool-breeze-dusk
    tone: plain
    text: A cool breeze at dusk, like a pardon
    climates: [arid]
  - id: stars-thick-low
    tone: plain
    text: Stars thick and low, and a shivering night
    climates: [arid]
  - id: locusts-going-high
    tone: plain
    text: Locusts going over, high up, glinting
    climates: [arid]
  - id: dead-calm-sweat
    tone: plain
    text: Dead calm, with sweat drying before it shows
    climates: [arid]
  - id: dry-thunder-smell
    tone: plain
    text: Dry thunder and a smell of wet stone
    climates: [arid]
  - id: hot-gusts-crack
    tone: plain
    text: Hot gusts that crack the lips
    climates: [arid]
  - id: downpour-usual-hour
    tone: wry
    text: A downpour at the usual hour, stopping dead
    climates: [tropical]
  - id: air-like-hot
    tone: wry
    text: Air like a hot, wet towel
    climates: [tropical]
  - id: warm-rain-drops
    tone: plain
    text: Warm rain in drops as big as grapes
    climates: [tropical]
  - id: steam-rising-everything
    tone: wry
    text: Steam rising from everything, travellers included
    climates: [tropical]
    needs: [land]
  - id: sun-straight-overhead
    tone: plain
    text: Sun straight overhead, and no shadows
    climates: [tropical]
  - id: purple-clouds-piling
    tone: plain
    text: Purple clouds piling up all afternoon
    climates: [tropical]
  - id: lightning-night-enough
    tone: wondrous
    text: Lightning all night, enough to walk by
    climates: [tropical]
  - id: rain-loud-talk
    tone: plain
    text: Rain so loud that talk is useless
    climates: [tropical]
  - id: fresh-rinsed-morning
    tone: wry
    text: A fresh, rinsed morning, lasting about an hour
    climates: [tropical]
  - id: damp-grows-mould
    tone: plain
    text: Damp that grows mould on boots by noon
    climates: [tropical]
  - id: steady-warm-wind
    tone: plain
    text: A steady warm wind smelling of flowers
    climates: [tropical]
  - id: sunshine-heavy-rain
    tone: plain
    text: Sunshine and heavy rain at the same time
    climates: [tropical]
  - id: breathless-hush-wind
    tone: wry
    text: A breathless hush, then a wind that flattens things
    climates: [tropical]
  - id: flying-ants-rising
    tone: plain
    text: Flying ants rising in clouds after a shower
    climates: [tropical]
    needs: [land]
  - id: milky-glare-hurts
    tone: plain
    text: Milky glare that hurts from every direction
    climates: [tropical]
  - id: brief-scarlet-sunset
    tone: plain
    text: A brief scarlet sunset, then instant dark
    climates: [tropical]
  - id: grey-warm-drizzle
    tone: plain
    text: Grey, warm drizzle from dawn to dawn
    climates: [tropical]
  - id: thunder-close-pans
    tone: wry
    text: Thunder so close that the pans ring
    climates: [tropical]
  - id: wind-running-through
    tone: plain
    text: Wind running through the grass in long waves
    where: [grassland, savanna]
  - id: cloud-shadows-sliding
    tone: plain
    text: Cloud shadows sliding over the land like herds
    where: [open]
  - id: storm-visible-hours
    tone: plain
    text: A storm visible for hours before it arrives
    where: [open]
  - id: ground-mist-heads
    tone: plain
    text: Ground mist, with heads and shoulders moving above it
    where: [open]
    never: [arid]
  - id: seed-fluff-blowing
    tone: plain
    text: Seed fluff blowing by like warm snow
    where: [grassland, farmland, heath]
  - id: rain-walking-across
    tone: plain
    text: Rain walking across the distance on grey legs
    where: [open]
  - id: wind-leaned
    tone: plain
    text: A wind that can be leaned on
    where: [open]
  - id: hot-humming-grasshoppers
    tone: plain
    text: Hot and humming, with grasshoppers spraying from every step
    where: [grassland, savanna]
    never: [cold]
  - id: lightning-picking-tallest
    tone: plain
    text: Lightning picking out the tallest thing around
    where: [open]
  - id: gossamer-drifting-catching
    tone: plain
    text: Gossamer drifting over, catching on every face
    where: [grassland, farmland, heath]
  - id: chaff-topsoil-blowing
    tone: plain
    text: Chaff and topsoil blowing off the fields
    where: [farmland]
  - id: good-drying-weather
    tone: plain
    text: Good drying weather, with washing out everywhere
    where: [farmland]
  - id: smoke-burning-stubble
    tone: plain
    text: Smoke from burning stubble, lying in flat sheets
    where: [farmland]
  - id: wet-wind-smelling
    tone: plain
    text: Wet wind smelling of peat
    where: [heath]
  - id: mist-beading-heather
    tone: plain
    text: Mist beading on the heather
    where: [heath]
  - id: gorse-pods-cracking
    tone: plain
    text: Gorse pods cracking in the sun
    where: [heath]
    climates: [temperate]
  - id: ground-blizzard-clear
    tone: plain
    text: A ground blizzard under a clear sky
    where: [tundra, glacier]
  - id: mild-windless-day
    tone: plain
    text: A mild, windless day, black with midges
    where: [tundra]
  - id: frost-smoke-rising
    tone: plain
    text: Frost smoke rising from every pool
    where: [tundra]
  - id: cotton-grass-streaming
    tone: plain
    text: Cotton grass streaming flat in the wind
    where: [tundra]
  - id: grass-fire-smoke
    tone: plain
    text: Grass-fire smoke turning the sun red
    where: [savanna]
  - id: first-rain-smell
    tone: plain
    text: First rain, and the smell of wet dust
    where: [savanna, scrub]
  - id: heat-shimmer-cutting
    tone: wry
    text: Heat shimmer cutting the legs off distant animals
    where: [savanna]
  - id: wind-roaring-treetops
    tone: plain
    text: Wind roaring in the treetops, and stillness below
    where: [wooded]
  - id: rain-heard-canopy
    tone: plain
    text: Rain heard on the canopy long before it is felt
    where: [wooded]
    never: [arid]
  - id: sun-falling-through
    tone: plain
    text: Sun falling through the branches in dusty rods
    where: [wooded]
  - id: fog-standing-between
    tone: plain
    text: Fog standing between the trunks
    where: [wooded]
    never: [arid]
  - id: trees-dripping-long
    tone: plain
    text: Trees dripping long after the sky has cleared
    where: [wooded]
    never: [arid]
  - id: boughs-creaking-twigs
    tone: plain
    text: Boughs creaking and twigs pattering down
    where: [wooded]
  - id: green-gloom-airless
    tone: plain
    text: Green gloom, airless and smelling of fungus
    where: [wooded]
    never: [arid, cold]
  - id: yellow-pollen-drifting
    tone: plain
    text: Yellow pollen drifting like smoke
    where: [woods, forest, pinewood]
  - id: leaves-showing-pale
    tone: plain
    text: Leaves showing their pale sides before rain
    where: [woods, forest]
  - id: snow-sliding-off
    tone: plain
    text: Snow sliding off branches in sudden thumps
    where: [wooded]
    climates: [cold]
  - id: trunks-cracking-frost
    tone: plain
    text: Trunks cracking in the frost like whips
    where: [wooded]
    climates: [cold]
  - id: warm-resin-scent
    tone: plain
    text: Warm resin scent and cones ticking open
    where: [pinewood]
  - id: long-sigh-wind
    tone: plain
    text: A long sigh of wind through the needles
    where: [pinewood]
  - id: mist-tearing-off
    tone: plain
    text: Mist tearing off the canopy in rags
    where: [jungle]
  - id: leaf-pouring-like
    tone: plain
    text: Every leaf pouring like a spout
    where: [jungle]
  - id: stifling-stillness-insects
    tone: plain
    text: Stifling stillness, with insects screaming
    where: [jungle]
  - id: petals-falling-steadily
    tone: wondrous
    text: Petals falling steadily from somewhere far above
    where: [jungle]
  - id: cloud-sitting-tops
    tone: plain
    text: Cloud sitting on the tops like a lid
    where: [high]
    never: [arid]
  - id: valleys-full-mist
    tone: plain
    text: Valleys full of mist, and sunshine above
    where: [high]
    never: [arid]
  - id: thunder-bouncing-slope
    tone: plain
    text: Thunder bouncing from slope to slope
    where: [high]
  - id: wind-howling-ridges
    tone: plain
    text: Wind howling on the ridges, calm in the hollows
    where: [high]
  - tone: plain
    text: Rain blowing uphill
    where: [high]
    never: [arid]
  - id: burning-sun-freezing
    tone: plain
    text: Burning in the sun and freezing in the shade
    where: [mountains, glacier]
  - id: plume-cloud-streaming
    tone: plain
    text: A plume of cloud streaming from the highest point
    where: [mountains]
  - id: summits-glowing-pink
    tone: wondrous
    text: Summits glowing pink long after sunset
    where: [mountains]
  - id: travellers-shadows-thrown
    tone: wondrous
    text: Travellers' shadows thrown huge on the mist, with haloes
    where: [mountains]
    never: [arid]
  - id: gully-spouting-after
    tone: plain
    text: Every gully spouting after a night's rain
    where: [high]
    never: [cold]
  - id: cold-air-pouring
    tone: plain
    text: Cold air pouring downhill at dusk
    where: [high]
  - id: warm-dry-wind
    tone: plain
    text: A warm, dry wind off the heights, bringing headaches
    where: [high]
  - id: blue-sparks-buzzing
    tone: wondrous
    text: Blue sparks buzzing on spear points
    where: [mountains]
  - id: different-weather-valley
    tone: wry
    text: A different weather in every valley
    where: [hills, wooded-hills]
  - id: hawks-hanging-motionless
    tone: plain
    text: Hawks hanging motionless in the updraught
    where: [hills, badlands]
  - id: mist-lying-water
    tone: plain
    text: Mist lying on the water in long scarves
    where: [wet]
  - id: still-rank-gnats
    tone: plain
    text: Still and rank, with gnats in columns
    where: [wet]
    never: [cold]
  - tone: plain
    text: Rain dimpling every pool
    where: [wet]
    never: [arid]
  - id: yellow-fog-smelling
    tone: wry
    text: Yellow fog smelling of bad eggs
    where: [wet]
  - id: wind-hissing-through
    tone: plain
    text: Wind hissing through the reeds
    where: [marsh]
  - id: watery-sun-doubled
    tone: plain
    text: Watery sun, doubled in every puddle
    where: [wet]
  - id: clammy-air-nothing
    tone: plain
    text: Clammy air in which nothing dries
    where: [wet]
    never: [arid]
  - id: pale-flames-wandering
    tone: grim
    text: Pale flames wandering about after dark
    where: [marsh, swamp]
  - id: thin-ice-tinkling
    tone: plain
    text: Thin ice tinkling among the stems
    where: [marsh]
    climates: [cold]
  - id: hot-mud-stink
    tone: plain
    text: Hot mud stink on a falling tide
    where: [mangrove]
    never: [cold]
  - id: dust-devils-strolling
    tone: wry
    text: Dust devils strolling about in pairs
    where: [dry]
  - id: lakes-appearing-ahead
    tone: plain
    text: Lakes appearing ahead and drying up on approach
    where: [desert, salt-flat]
  - id: sand-streaming-along
    tone: plain
    text: Sand streaming along the ground like smoke
    where: [desert]
  - id: rocks-ticking-cracking
    tone: plain
    text: Rocks ticking and cracking as the night cools
    where: [dry]
  - id: dead-bushes-bowling
    tone: plain
    text: Dead bushes bowling past on the wind
    where: [scrub, badlands]
  - id: dust-storm-brings
    tone: grim
    text: A dust storm that brings dusk at noon
    where: [dry]
  - id: flowers-everywhere-forgotten
    tone: wondrous
    text: Flowers everywhere, from one forgotten shower
    where: [desert, scrub]
  - id: stinging-white-dust
    tone: plain
    text: Stinging white dust that tastes of tears
    where: [salt-flat]
  - id: glare-below-burning
    tone: plain
    text: Glare from below, burning under the chin
    where: [salt-flat, glacier]
  - id: palm-fronds-clattering
    tone: plain
    text: Palm fronds clattering in a hot wind
    where: [oasis]
  - id: cool-damp-air
    tone: plain
    text: Cool, damp air pooling near the water at dawn
    where: [oasis]
  - id: meltwater-chuckling-ice
    tone: wry
    text: Meltwater chuckling under the ice
    where: [glacier]
  - id: flat-calm-sky
    tone: plain
    text: Flat calm, with the sky lying on the water
    where: [water]
  - id: stiff-breeze-small
    tone: plain
    text: A stiff breeze and small white crests
    where: [water]
  - id: fog-thick-bow
    tone: wry
    text: Fog so thick that the bow is a rumour
    where: [water]
  - id: dark-line-squall
    tone: plain
    text: A dark line of squall racing over the water
    where: [water]
  - id: sun-glitter-too
    tone: plain
    text: Sun glitter too bright to look at
    where: [water]
  - id: short-chop-slops
    tone: plain
    text: A short chop that slops over the side
    where: [water]
  - id: light-airs-always
    tone: wry
    text: Light airs, always from dead ahead
    where: [water]
  - id: rain-flattening-waves
    tone: plain
    text: Rain flattening the waves with a hiss
    where: [water]
  - id: waterspout-wandering-distance
    tone: plain
    text: A waterspout wandering in the distance
    where: [water]
  - id: fair-wind-steady
    tone: plain
    text: A fair wind, steady as a hand
    where: [water]
  - id: distant-boats-floating
    tone: wondrous
    text: Distant boats floating above the horizon
    where: [water]
  - id: moon-path-wide
    tone: wry
    text: A moon path wide enough to drive on
    where: [water]
  - id: long-oily-swell
    tone: plain
    text: A long, oily swell from a storm elsewhere
    where: [sea]
  - id: spray-coming-sheets
    tone: plain
    text: Spray coming over in sheets
    where: [sea]
  - id: full-gale-wave
    tone: plain
    text: A full gale, with the wave tops blown off
    where: [sea]
  - id: seabirds-flying-landward
    tone: plain
    text: Seabirds all flying landward under a brassy sky
    where: [sea]
  - id: green-seas-flying
    tone: plain
    text: Green seas and flying foam in bright sun
    where: [sea]
  - id: pale-fire-glowing
    tone: wondrous
    text: Pale fire glowing at the masthead
    where: [sea]
  - id: spray-freezing-rope
    tone: plain
    text: Spray freezing on every rope
    where: [water]
    climates: [cold]
  - id: slush-hissing-along
    tone: plain
    text: Slush hissing along the hull
    where: [water]
    climates: [cold]
  - id: pitch-bubbling-seams
    tone: plain
    text: Pitch bubbling in the seams
    where: [water]
    never: [cold, temperate]
  - id: flying-fish-skittering
    tone: plain
    text: Flying fish skittering ahead of a warm wind
    where: [sea]
    climates: [tropical]
  - id: red-dust-settling
    tone: plain
    text: Red dust settling on the water
    where: [water]
    climates: [arid]
  - id: mist-rising-wisps
    tone: plain
    text: Mist rising in wisps like a slow crowd
    where: [lake]
  - id: cats-paws-chasing
    tone: plain
    text: Cat's-paws chasing each other from shore to shore
    where: [lake]
  - id: still-enough-hear
    tone: plain
    text: Still enough to hear fish rise a mile off
    where: [lake]
  - id: offshore-breeze-smelling
    tone: plain
    text: An offshore breeze smelling of cooking fires
    where: [water]
  - id: small-waves-slapping
    tone: grim
    text: Small waves slapping, with no wind to explain them
    where: [lake]
  - id: dull-red-sun
    tone: grim
    text: A dull red sun that gives no warmth
  - id: wind-sound-like
    tone: grim
    text: Wind with a sound in it like someone calling
  - id: brown-overcast-birds
    tone: grim
    text: A brown overcast, and no birds flying
  - id: fine-ash-falling
    tone: grim
    text: Fine ash falling from some distant burning
  - id: dusk-hour-early
    tone: grim
    text: Dusk an hour early, and a starless night
  - id: cold-rain-gets
    tone: grim
    text: Cold rain that gets into the bread
    climates: [temperate]
    needs: [land]
  - id: black-frost-small
    tone: grim
    text: A black frost, with small birds dead on the ground
    climates: [temperate, cold]
    needs: [land]
  - id: cold-splits-lips
    tone: grim
    text: Cold that splits the lips and will not let them heal
    climates: [cold]
  - id: heat-brings-kites
    tone: grim
    text: Heat that brings the kites down to wait
    climates: [arid]
    needs: [land]
  - id: clouds-gather-darken
    tone: grim
    text: Clouds that gather, darken and pass on without a drop
    climates: [arid]
  - id: fever-weather-yellow
    tone: grim
    text: Fever weather, yellow and unmoving
    climates: [tropical]
  - id: rain-rotted-strap
    tone: grim
    text: Rain that has rotted every strap and bowstring
    climates: [tropical]
  - id: leaden-calm-wreckage
    tone: grim
    text: A leaden calm, with wreckage drifting by
    where: [water]
  - id: fog-smells-opened
    tone: grim
    text: Fog that smells of opened ground
    where: [wet]
    never: [arid]
  - id: clouds-like-range
    tone: wondrous
    text: Clouds like a range of mountains, with valleys and lit slopes
  - id: white-rainbow-standing
    tone: wondrous
    text: A white rainbow standing under the moon
  - id: star-stays-day
    tone: wondrous
    text: One star that stays out all day
  - id: pillar-gold-light
    tone: wondrous
    text: A pillar of gold light above the setting sun
  - id: clouds-mother-pearl
    tone: wondrous
    text: Clouds of mother-of-pearl, shining long after dark
    climates: [cold, temperate]
  - id: snow-falling-upward
    tone: wondrous
    text: Snow falling upward in the still air
    climates: [cold]
  - id: rain-clear-sky
    tone: wondrous
    text: Rain from a clear sky, every drop alight
    climates: [temperate, tropical]
  - id: city-standing-upside
    tone: wondrous
    text: A city standing upside down above the horizon
    climates: [arid]
  - id: starlight-bright-enough
    tone: wondrous
    text: Starlight bright enough to cast shadows
    climates: [arid]
  - id: river-butterflies-going
    tone: wondrous
    text: A river of butterflies going over from dawn to dusk
    climates: [tropical]
  - id: cloud-pouring-ridges
    tone: wondrous
    text: Cloud pouring over the ridges in slow white falls
    where: [high]
    never: [arid]
  - id: oar-stroke-burning
    tone: wondrous
    text: Every oar stroke burning green after dark
    where: [sea]
    never: [cold]
  - id: leaf-edged-light
    tone: wondrous
    text: Each leaf edged with light for an hour after sunset
    where: [wooded]
