weather:
  - id: clear-still-smoke
    text: Clear and still, with smoke going straight up
  - id: high-thin-cloud
    text: High, thin cloud and a ring round the sun
  - id: steady-wind-finds
    text: A steady wind that finds every gap in clothing
  - {id: flat-grey-sky, text: Flat grey sky from edge to edge}
  - {id: small-white-clouds, text: Small white clouds in orderly rows}
  - id: thunder-long-way
    text: Thunder a long way off, coming no nearer
  - {id: gusts-quarter-turn, text: Gusts from every quarter in turn}
  - id: red-dawn-day
    text: A red dawn, then a day of waiting for it
  - id: air-clear-distances
    text: Air so clear that distances shrink by half
  - id: low-cloud-racing
    text: Low cloud racing over, and dead calm beneath
  - {id: black-cloud-apparently, text: "One black cloud, apparently following"}
  - {id: pale-moon-hanging, text: A pale moon hanging about all day}
  - id: shafts-sun-always
    text: Shafts of sun, always falling somewhere else
  - {id: yellow-sky-taste, text: A yellow sky and a taste of metal}
  - {id: haze-turns-sun, text: Haze that turns the sun into a coin}
  - {id: few-fat-drops, text: "A few fat drops, then nothing"}
  - id: wind-rising-day
    text: Wind rising all day and dropping dead at dusk
  - id: lightning-without-sound
    text: Lightning without sound along the horizon
  - id: clouds-going-ways
    text: Clouds going two ways at different heights
  - id: bright-wind-snatches
    text: Bright, with a wind that snatches words away
  - id: heavy-air-makes
    text: Heavy air that makes hair crackle and tempers short
  - id: green-sunset-night
    text: A green sunset and a night of shooting stars
  - id: fine-rain-soaks
    text: Fine rain that soaks without ever quite falling
    climates: [temperate]
  - id: showers-sun-turns
    text: Showers and sun by turns, with two rainbows
    climates: [temperate]
  - id: steady-rain-look
    text: Steady rain, with the look of a fixture
    climates: [temperate]
  - id: hail-minutes-innocent
    text: Hail for five minutes, then innocent blue
    climates: [temperate]
  - id: soft-warm-overcast
    text: Soft, warm and overcast, smelling of earth
    climates: [temperate]
    needs: [land]
  - id: white-fog-until
    text: White fog until noon, then glorious
    climates: [temperate]
  - id: thunderstorm-circles-comes
    text: A thunderstorm that circles and comes back
    climates: [temperate]
  - id: raw-drizzle-edge
    text: Raw drizzle with an edge of sleet
    climates: [temperate]
  - id: heavy-dew-cobweb
    text: Heavy dew, and every cobweb showing
    climates: [temperate]
    needs: [land]
  - id: blustery-day-flying
    text: A blustery day of flying leaves and lost hats
    climates: [temperate]
    needs: [land]
  - id: close-sticky-tiny
    text: Close and sticky, with tiny black flies
    climates: [temperate]
  - id: early-frost-lingering
    text: Early frost, lingering in the shadows
    climates: [temperate]
    needs: [land]
  - id: cloudburst-everything-steaming
    text: A cloudburst, then everything steaming
    climates: [temperate]
  - id: mild-sun-breeze
    text: Mild sun and a breeze, too good to last
    climates: [temperate]
  - id: rain-night-dripping
    text: Rain in the night, and dripping until noon
    climates: [temperate]
  - id: slanting-rain-fills
    text: Slanting rain that fills one ear
    climates: [temperate]
  - id: towering-white-clouds
    text: Towering white clouds with slate-blue bellies
    climates: [temperate]
  - id: long-golden-evening
    text: A long golden evening full of swifts
    climates: [temperate]
  - id: dry-snow-hissing
    text: Dry snow hissing along at ankle height
    climates: [cold]
    needs: [land]
  - id: suns-glittering-sky
    text: Three suns in a glittering sky
    climates: [cold]
  - id: cold-freezes-hairs
    text: Cold that freezes the hairs in the nose
    climates: [cold]
  - id: big-slow-flakes
    text: Big, slow flakes and perfect silence
    climates: [cold]
  - text: Sleet, flung in handfuls
    climates: [cold]
  - id: sudden-thaw-everything
    text: A sudden thaw, with everything dripping and trickling
    climates: [cold]
  - id: freezing-fog-furs
    text: Freezing fog that furs every rope and eyebrow
    climates: [cold]
  - id: low-sun-day
    text: Low sun all day, and shadows forty feet long
    climates: [cold]
  - id: green-lights-rippling
    text: Green lights rippling overhead after dark
    climates: [cold]
  - id: rain-turns-glass
    text: Rain that turns to glass where it lands
    climates: [cold]
  - id: ice-dust-sparkling
    text: Ice dust sparkling out of a cloudless sky
    climates: [cold]
  - id: wind-makes-teeth
    text: A wind that makes the teeth ache
    climates: [cold]
  - id: snow-squalls-hard
    text: Snow squalls with hard blue sky between
    climates: [cold]
  - id: iron-dark-cloud
    text: Iron-dark cloud, holding its snow back
    climates: [cold]
  - id: weak-sunshine-warm
    text: Weak sunshine, warm on one cheek only
    climates: [cold]
  - id: white-sky-white
    text: White sky, white air and no horizon
    climates: [cold]
  - id: breath-hanging-trail
    text: Breath hanging in a trail behind each traveller
    climates: [cold]
  - id: pellets-snow-bounce
    text: Pellets of snow that bounce and sting
    climates: [cold]
  - id: white-heat-metal
    text: White heat, and metal too hot to touch
    climates: [arid]
  - id: wind-like-opened
    text: A wind like an opened oven
    climates: [arid]
  - id: rain-dries-before
    text: Rain that dries before it reaches the ground
    climates: [arid]
  - id: brown-haze-grit
    text: Brown haze, and grit in every mouthful
    climates: [arid]
  - id: bitter-dawn-scorching
    text: A bitter dawn, then scorching by breakfast
    climates: [arid]
  - id: hard-blue-sky
    text: Hard blue sky without a flaw
    climates: [arid]
  - id: small-cloud-much
    text: One small cloud, much discussed
    climates: [arid]
  - id: horizon-wobbling-like
    text: The horizon wobbling like water
    climates: [arid]
  - id: wall-dust-passing
    text: A wall of dust passing in the distance
    climates: [arid]
  - id: air-dry-blankets
    text: Air so dry that blankets spit sparks
    climates: [arid]
  - id: ten-minutes-muddy
    text: Ten minutes of muddy rain
    climates: [arid]
  - id: copper-sun-stared
    text: A copper sun that can be stared at
    climates: [arid]
  - id: cool-breeze-dusk
    text: A cool breeze at dusk, like a pardon
    climates: [arid]
  - id: stars-thick-low
    text: Stars thick and low, and a shivering night
    climates: [arid]
  - id: locusts-going-high
    text: Locusts going over, high up, glinting
    climates: [arid]
  - id: dead-calm-sweat
    text: Dead calm, with sweat drying before it shows
    climates: [arid]
  - id: dry-thunder-smell
    text: Dry thunder and a smell of wet stone
    climates: [arid]
  - id: hot-gusts-crack
    text: Hot gusts that crack the lips
    climates: [arid]
  - id: downpour-usual-hour
    text: A downpour at the usual hour, stopping dead
    climates: [tropical]
  - id: air-like-hot
    text: Air like a hot, wet towel
    climates: [tropical]
  - id: warm-rain-drops
    text: Warm rain in drops as big as grapes
    climates: [tropical]
  - id: steam-rising-everything
    text: Steam rising from everything, travellers included
    climates: [tropical]
    needs: [land]
  - id: sun-straight-overhead
    text: Sun straight overhead, and no shadows
    climates: [tropical]
  - id: purple-clouds-piling
    text: Purple clouds piling up all afternoon
    climates: [tropical]
  - id: lightning-night-enough
    text: Lightning all night, enough to walk by
    climates: [tropical]
  - id: rain-loud-talk
    text: Rain so loud that talk is useless
    climates: [tropical]
  - id: fresh-rinsed-morning
    text: A fresh, rinsed morning, lasting about an hour
    climates: [tropical]
  - id: damp-grows-mould
    text: Damp that grows mould on boots by noon
    climates: [tropical]
  - id: steady-warm-wind
    text: A steady warm wind smelling of flowers
    climates: [tropical]
  - id: sunshine-heavy-rain
    text: Sunshine and heavy rain at the same time
    climates: [tropical]
  - id: breathless-hush-wind
    text: A breathless hush, then a wind that flattens things
    climates: [tropical]
  - id: flying-ants-rising
    text: Flying ants rising in clouds after a shower
    climates: [tropical]
    needs: [land]
  - id: milky-glare-hurts
    text: Milky glare that hurts from every direction
    climates: [tropical]
  - id: brief-scarlet-sunset
    text: A brief scarlet sunset, then instant dark
    climates: [tropical]
  - id: grey-warm-drizzle
    text: Grey, warm drizzle from dawn to dawn
    climates: [tropical]
  - id: thunder-close-pans
    text: Thunder so close that the pans ring
    climates: [tropical]
  - id: wind-running-through
    text: Wind running through the grass in long waves
    where: [grassland, savanna]
  - id: cloud-shadows-sliding
    text: Cloud shadows sliding over the land like herds
    where: [open]
  - id: storm-visible-hours
    text: A storm visible for hours before it arrives
    where: [open]
  - id: ground-mist-heads
    text: Ground mist, with heads and shoulders moving above it
    where: [open]
    never: [arid]
  - id: seed-fluff-blowing
    text: Seed fluff blowing by like warm snow
    where: [grassland, farmland, heath]
  - id: rain-walking-across
    text: Rain walking across the distance on grey legs
    where: [open]
  - id: wind-leaned
    text: A wind that can be leaned on
    where: [open]
  - id: hot-humming-grasshoppers
    text: Hot and humming, with grasshoppers spraying from every step
    where: [grassland, savanna]
    never: [cold]
  - id: lightning-picking-tallest
    text: Lightning picking out the tallest thing around
    where: [open]
  - id: gossamer-drifting-catching
    text: Gossamer drifting over, catching on every face
    where: [grassland, farmland, heath]
  - id: chaff-topsoil-blowing
    text: Chaff and topsoil blowing off the fields
    where: [farmland]
  - id: good-drying-weather
    text: Good drying weather, with washing out everywhere
    where: [farmland]
  - id: smoke-burning-stubble
    text: Smoke from burning stubble, lying in flat sheets
    where: [farmland]
  - id: wet-wind-smelling
    text: Wet wind smelling of peat
    where: [heath]
  - id: mist-beading-heather
    text: Mist beading on the heather
    where: [heath]
  - id: gorse-pods-cracking
    text: Gorse pods cracking in the sun
    where: [heath]
    climates: [temperate]
  - id: ground-blizzard-clear
    text: A ground blizzard under a clear sky
    where: [tundra, glacier]
  - id: mild-windless-day
    text: A mild, windless day, black with midges
    where: [tundra]
  - id: frost-smoke-rising
    text: Frost smoke rising from every pool
    where: [tundra]
  - id: cotton-grass-streaming
    text: Cotton grass streaming flat in the wind
    where: [tundra]
  - id: grass-fire-smoke
    text: Grass-fire smoke turning the sun red
    where: [savanna]
  - id: first-rain-smell
    text: First rain, and the smell of wet dust
    where: [savanna, scrub]
  - id: heat-shimmer-cutting
    text: Heat shimmer cutting the legs off distant animals
    where: [savanna]
  - id: wind-roaring-treetops
    text: Wind roaring in the treetops, and stillness below
    where: [wooded]
  - id: rain-heard-canopy
    text: Rain heard on the canopy long before it is felt
    where: [wooded]
    never: [arid]
  - id: sun-falling-through
    text: Sun falling through the branches in dusty rods
    where: [wooded]
  - id: fog-standing-between
    text: Fog standing between the trunks
    where: [wooded]
    never: [arid]
  - id: trees-dripping-long
    text: Trees dripping long after the sky has cleared
    where: [wooded]
    never: [arid]
  - id: boughs-creaking-twigs
    text: Boughs creaking and twigs pattering down
    where: [wooded]
  - id: green-gloom-airless
    text: Green gloom, airless and smelling of fungus
    where: [wooded]
    never: [arid, cold]
  - id: yellow-pollen-drifting
    text: Yellow pollen drifting like smoke
    where: [woods, forest, pinewood]
  - id: leaves-showing-pale
    text: Leaves showing their pale sides before rain
    where: [woods, forest]
  - id: snow-sliding-off
    text: Snow sliding off branches in sudden thumps
    where: [wooded]
    climates: [cold]
  - id: trunks-cracking-frost
    text: Trunks cracking in the frost like whips
    where: [wooded]
    climates: [cold]
  - id: warm-resin-scent
    text: Warm resin scent and cones ticking open
    where: [pinewood]
  - id: long-sigh-wind
    text: A long sigh of wind through the needles
    where: [pinewood]
  - id: mist-tearing-off
    text: Mist tearing off the canopy in rags
    where: [jungle]
  - id: leaf-pouring-like
    text: Every leaf pouring like a spout
    where: [jungle]
  - id: stifling-stillness-insects
    text: Stifling stillness, with insects screaming
    where: [jungle]
  - id: petals-falling-steadily
    text: Petals falling steadily from somewhere far above
    where: [jungle]
  - id: cloud-sitting-tops
    text: Cloud sitting on the tops like a lid
    where: [high]
    never: [arid]
  - id: valleys-full-mist
    text: Valleys full of mist, and sunshine above
    where: [high]
    never: [arid]
  - id: thunder-bouncing-slope
    text: Thunder bouncing from slope to slope
    where: [high]
  - id: wind-howling-ridges
    text: Wind howling on the ridges, calm in the hollows
    where: [high]
  - text: Rain blowing uphill
    where: [high]
    never: [arid]
  - id: burning-sun-freezing
    text: Burning in the sun and freezing in the shade
    where: [mountains, glacier]
  - id: plume-cloud-streaming
    text: A plume of cloud streaming from the highest point
    where: [mountains]
  - id: summits-glowing-pink
    text: Summits glowing pink long after sunset
    where: [mountains]
  - id: travellers-shadows-thrown
    text: Travellers' shadows thrown huge on the mist, with haloes
    where: [mountains]
    never: [arid]
  - id: gully-spouting-after
    text: Every gully spouting after a night's rain
    where: [high]
    never: [cold]
  - id: cold-air-pouring
    text: Cold air pouring downhill at dusk
    where: [high]
  - id: warm-dry-wind
    text: A warm, dry wind off the heights, bringing headaches
    where: [high]
  - id: blue-sparks-buzzing
    text: Blue sparks buzzing on spear points
    where: [mountains]
  - id: different-weather-valley
    text: A different weather in every valley
    where: [hills, wooded-hills]
  - id: hawks-hanging-motionless
    text: Hawks hanging motionless in the updraught
    where: [hills, badlands]
  - id: mist-lying-water
    text: Mist lying on the water in long scarves
    where: [wet]
  - id: still-rank-gnats
    text: Still and rank, with gnats in columns
    where: [wet]
    never: [cold]
  - text: Rain dimpling every pool
    where: [wet]
    never: [arid]
  - id: yellow-fog-smelling
    text: Yellow fog smelling of bad eggs
    where: [wet]
  - id: wind-hissing-through
    text: Wind hissing through the reeds
    where: [marsh]
  - id: watery-sun-doubled
    text: Watery sun, doubled in every puddle
    where: [wet]
  - id: clammy-air-nothing
    text: Clammy air in which nothing dries
    where: [wet]
    never: [arid]
  - id: pale-flames-wandering
    text: Pale flames wandering about after dark
    where: [marsh, swamp]
  - id: thin-ice-tinkling
    text: Thin ice tinkling among the stems
    where: [marsh]
    climates: [cold]
  - id: hot-mud-stink
    text: Hot mud stink on a falling tide
    where: [mangrove]
    never: [cold]
  - id: dust-devils-strolling
    text: Dust devils strolling about in pairs
    where: [dry]
  - id: lakes-appearing-ahead
    text: Lakes appearing ahead and drying up on approach
    where: [desert, salt-flat]
  - id: sand-streaming-along
    text: Sand streaming along the ground like smoke
    where: [desert]
  - id: rocks-ticking-cracking
    text: Rocks ticking and cracking as the night cools
    where: [dry]
  - id: dead-bushes-bowling
    text: Dead bushes bowling past on the wind
    where: [scrub, badlands]
  - id: dust-storm-brings
    text: A dust storm that brings dusk at noon
    where: [dry]
  - id: flowers-everywhere-forgotten
    text: Flowers everywhere, from one forgotten shower
    where: [desert, scrub]
  - id: stinging-white-dust
    text: Stinging white dust that tastes of tears
    where: [salt-flat]
  - id: glare-below-burning
    text: Glare from below, burning under the chin
    where: [salt-flat, glacier]
  - id: palm-fronds-clattering
    text: Palm fronds clattering in a hot wind
    where: [oasis]
  - id: cool-damp-air
    text: Cool, damp air pooling near the water at dawn
    where: [oasis]
  - id: meltwater-chuckling-ice
    text: Meltwater chuckling under the ice
    where: [glacier]
  - id: flat-calm-sky
    text: Flat calm, with the sky lying on the water
    where: [water]
  - id: stiff-breeze-small
    text: A stiff breeze and small white crests
    where: [water]
  - id: fog-thick-bow
    text: Fog so thick that the bow is a rumour
    where: [water]
  - id: dark-line-squall
    text: A dark line of squall racing over the water
    where: [water]
  - id: sun-glitter-too
    text: Sun glitter too bright to look at
    where: [water]
  - id: short-chop-slops
    text: A short chop that slops over the side
    where: [water]
  - id: light-airs-always
    text: Light airs, always from dead ahead
    where: [water]
  - id: rain-flattening-waves
    text: Rain flattening the waves with a hiss
    where: [water]
  - id: waterspout-wandering-distance
    text: A waterspout wandering in the distance
    where: [water]
  - id: fair-wind-steady
    text: A fair wind, steady as a hand
    where: [water]
  - id: distant-boats-floating
    text: Distant boats floating above the horizon
    where: [water]
  - id: moon-path-wide
    text: A moon path wide enough to drive on
    where: [water]
  - id: long-oily-swell
    text: A long, oily swell from a storm elsewhere
    where: [sea]
  - id: spray-coming-sheets
    text: Spray coming over in sheets
    where: [sea]
  - id: full-gale-wave
    text: A full gale, with the wave tops blown off
    where: [sea]
  - id: seabirds-flying-landward
    text: Seabirds all flying landward under a brassy sky
    where: [sea]
  - id: green-seas-flying
    text: Green seas and flying foam in bright sun
    where: [sea]
  - id: pale-fire-glowing
    text: Pale fire glowing at the masthead
    where: [sea]
  - id: spray-freezing-rope
    text: Spray freezing on every rope
    where: [water]
    climates: [cold]
  - id: slush-hissing-along
    text: Slush hissing along the hull
    where: [water]
    climates: [cold]
  - id: pitch-bubbling-seams
    text: Pitch bubbling in the seams
    where: [water]
    never: [cold, temperate]
  - id: flying-fish-skittering
    text: Flying fish skittering ahead of a warm wind
    where: [sea]
    climates: [tropical]
  - id: red-dust-settling
    text: Red dust settling on the water
    where: [water]
    climates: [arid]
  - id: mist-rising-wisps
    text: Mist rising in wisps like a slow crowd
    where: [lake]
  - id: cats-paws-chasing
    text: Cat's-paws chasing each other from shore to shore
    where: [lake]
  - id: still-enough-hear
    text: Still enough to hear fish rise a mile off
    where: [lake]
  - id: offshore-breeze-smelling
    text: An offshore breeze smelling of cooking fires
    where: [water]
  - id: small-waves-slapping
    text: Small waves slapping, with no wind to explain them
    where: [lake]
