package dev.hindsight.level;

import static dev.hindsight.level.MapText.FLOOR;
import static dev.hindsight.level.MapText.box;
import static dev.hindsight.level.MapText.entity;
import static dev.hindsight.level.MapText.fixture;
import static dev.hindsight.level.MapText.key;
import static dev.hindsight.level.MapText.load;
import static dev.hindsight.level.MapText.point;
import static dev.hindsight.level.MapText.room;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.level.check.Warning;
import dev.hindsight.level.geometry.Face;
import dev.hindsight.level.geometry.Material;
import dev.hindsight.level.geometry.Trace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the marks of Quake, Quake 2, Half-Life and Quake 3 mean here. */
class OtherGamesTest {
    private static final String TRIGGER = cube("common/trigger");
    private static final String EXIT = point("misc_teleporter_dest", 320, 320, 24, key("targetname", "exit"));

    @Test
    void aQuake2PoolIsWater() {
        Level level = fixture("quake2-water");

        assertThat(level.geometry().overlaps(8, -2, 0, 0.4, 0.4, new Trace())).isFalse();
        assertThat(level.zones()).extracting(Zone::kind).containsExactly(Zone.Kind.WATER);
        assertThat(level.decor()).extracting(Face::material).containsOnly(Material.WATER);
    }

    @ParameterizedTest
    @CsvSource({
        "e1u1/sewer1, 0 0 0 1 1 16 8 0, SLIME",
        "e1u1/rock, 0 0 0 1 1 134217736 9 700, LAVA",
        "e1u1/sewer1, [ 1 0 0 0 ] [ 0 1 0 0 ] 0 1 1 262176 8 0, WATER",
        "e1u1/water1, 0 0 0 1 1 1 0 0, solid",
        "e1u1/wall, 0 0 0 1 1 134217728 32 8, solid",
        "e1u1/wall, 32 32 32 32 32, solid",
        "hexen, 0 0 0 1 1 32, solid",
        "e1u1/clip, 0 0 0 1 1 196608 128 0, clip",
        "e1u1/clip_mon, 0 0 0 1 1 131072 128 0, nothing",
        "e1u1/smoke, 0 0 0 1 1 64 0 0, seen",
        "*04mwat1, 0 0 0 1 1, WATER",
        "!toxicgrn, 0 0 0 1 1, WATER",
        "0!lava, 0 0 0 1 1, LAVA",
        "aaatrigger, 0 0 0 1 1, unseen",
        "liquids/clear_ripple1, 0 0 0 1 1 0 0 0, WATER",
        "liquids/glass_tube, 0 0 0 1 1, solid",
        "common/caulk, 0 0 0 1 1 0 4 0, unseen",
        "common/clip, 0 0 0 1 1 0 0 0, clip",
        "common/full_clip, 0 0 0 1 1 0 0 0, clip",
        "common/botclip, 0 0 0 1 1 0 0 0, nothing",
        "common/hint, 0 0 0 1 1 0 0 0, nothing",
        "common/nodrop, 0 0 0 1 1 0 0 0, nothing",
        "common/nodraw, 0 0 0 1 1 0 0 0, nothing",
        "nodraw, 0 0 0 1 1, unseen",
        "base_trim/pewter, 0 0 0 1 1, solid",
        "hell/lava_rock, 0 0 0 1 1, solid",
        "base/teleporter, 0 0 0 1 1, solid",
        "hot_lava, 0 0 0 1 1, solid"
    })
    void aBrushIsWhatItsNameAndFlagsSay(String texture, String alignment, String expected) {
        Level level = load(room(cube(texture).replace("0 0 0 1 1\n", alignment + "\n")));

        assertThat(whatTheCubeIs(level)).isEqualTo(expected);
        assertThat(level.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "e1u1/bluwter, e1u1/bluwter, WATER, 1",
        "e1u1/sewer1, e1u1/sewer1, SLIME, 1",
        "e7/sfx_lava, common/caulk, LAVA, 1",
        "goo/gelslime_warp, common/nodraw, SLIME, 1",
        "sfx/hellfog, sfx/hellfog, nothing, 1",
        "sfx/beam_blue, common/nodraw, nothing, 1",
        "sfx/teleporter, common/nodraw, seen, 1",
        "e7/sfx_lava, e7/wall, solid, 0",
        "sfx/teleporter, common/caulk, solid, 0",
        "base/grate, common/nodraw, solid, 0"
    })
    void aGuessFromANameNeedsTheOtherSidesToAgreeAndIsAWarning(
            String top, String sides, String expected, int warnings) {
        String brush =
                cube(sides).replace("( 65 64 64 ) " + sides + " 0 0 0 1 1\n(", "( 65 64 64 ) " + top + " 0 0 0 1 1\n(");
        Level level = load(room(brush, brush));

        assertThat(whatTheCubeIs(level)).isEqualTo(expected);
        assertThat(level.warnings())
                .hasSize(warnings)
                .allMatch(each -> each.message().contains(top));
    }

    @ParameterizedTest
    @CsvSource({
        "func_water, 0, stone, WATER",
        "func_water, 0, *lava1, LAVA",
        "func_water, -4, !blue, SLIME",
        "func_water, -5, stone, LAVA",
        "func_illusionary, -3, stone, WATER",
        "func_illusionary, -1, stone, seen"
    })
    void anEntityMakesALiquidOfAnyTexture(String className, int skin, String texture, String expected) {
        Level level = load(room(), entity(className, key("skin", skin), cube(texture)));

        assertThat(whatTheCubeIs(level)).isEqualTo(expected);
        assertThat(level.warnings()).isEmpty();
    }

    @Test
    void aSinglePlayerWallIsLeftOut() {
        assertThat(fixture("single-player-wall").solidCount()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "spawnflags, 2049, nothing",
        "spawnflags, 1792, solid",
        "notfree, 1, nothing",
        "notfree, 0, solid",
        "notteam, 1, solid",
        "gametype, ctf oneflag, nothing",
        "gametype, 'ffa, team', solid"
    })
    void eachGameHasItsWayToSayNotInDeathmatch(String key, String value, String expected) {
        assertThat(whatTheCubeIs(load(room(), entity("func_static", key(key, value), cube("stone")))))
                .isEqualTo(expected);
    }

    @Test
    void aMapStillLoadsIfItsOnlyFloorOrSpawnIsMarkedAsSomethingElse() {
        String spawn = point("info_player_deathmatch", 0, 0, 24, key("notfree", 1));
        Level walled = load(entity("worldspawn"), entity("func_wall", key("spawnflags", 2048), FLOOR), spawn);
        Level flooded = load(entity("worldspawn", FLOOR.replace(" 1 1\n", " 1 1 32 0 0\n")), spawn);

        for (Level level : new Level[] {walled, flooded}) {
            assertThat(level.spawns().get(0).y()).isCloseTo(0, within(0.01));
            assertThat(level.warnings())
                    .singleElement()
                    .extracting(Warning::message)
                    .asString()
                    .contains("add a floor");
        }
    }

    @Test
    void waterThatIsOutOfReachIsLeftOutWithAWarning() {
        Level level = load(room(), entity("func_water", box(0, 0, 0, 20_000, 8, 8, "a")));

        assertThat(level.zones()).isEmpty();
        assertThat(level.warnings())
                .singleElement()
                .extracting(Warning::message)
                .asString()
                .contains("16384");
    }

    @Test
    void aJumpPadThrowsAlikeDirectlyAndThroughATargetPush() {
        String apex = point("info_notnull", 352, 32, 352, key("targetname", "apex"));
        Level direct = load(room(), entity("trigger_push", key("target", "apex"), TRIGGER), apex);
        Level relayed = load(
                room(),
                entity("trigger_multiple", key("target", "pad"), TRIGGER),
                point("target_speaker", 0, 0, 0, key("targetname", "pad")),
                point("target_push", 32, 32, 0, key("targetname", "pad"), key("target", "apex")),
                apex);

        // 11 m up takes one second, in which it covers the 10 m.
        assertThat(direct.zones().get(0).target().y()).isCloseTo(22, within(1e-9));
        assertThat(direct.zones().get(0).target().x()).isCloseTo(10, within(1e-9));
        assertThat(relayed.zones().get(0).target())
                .isEqualTo(direct.zones().get(0).target());
    }

    @Test
    void aTargetPushCountsItsSpeedInUnits() {
        Level level = load(
                room(),
                entity("trigger_multiple", key("target", "pad"), TRIGGER),
                point("target_push", 0, 0, 0, key("targetname", "pad"), key("angle", -1), key("speed", 640)));

        assertThat(level.zones().get(0).target().y()).isCloseTo(20, within(1e-6));
    }

    @Test
    void theTeleportersOfQuake2AndQuake3LeadToTheirDestination() {
        String relay = entity("trigger_multiple", key("target", "relay"), TRIGGER)
                + point("target_teleporter", 0, 0, 0, key("targetname", "relay"), key("target", "exit"));
        for (String teleporter : new String[] {
            entity("trigger_teleport", key("target", "exit"), TRIGGER),
            relay,
            point("misc_teleporter", 32, 32, 24, key("target", "exit"))
        }) {
            Level level = load(room(), teleporter, EXIT);

            assertThat(whatTheCubeIs(level)).isEqualTo("TELEPORT");
            assertThat(level.zones().get(0).target().x()).isEqualTo(10);
            assertThat(level.warnings()).isEmpty();
        }
    }

    @Test
    void aTeleporterForSpectatorsTakesNoHero() {
        String teleporter = entity("trigger_teleport", key("target", "exit"), key("spawnflags", 1), TRIGGER);

        assertThat(load(room(), teleporter, EXIT).zones()).isEmpty();
        assertThat(load(room(), teleporter, EXIT.replace("misc_teleporter_dest", "info_teleport_destination"))
                        .zones())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"trigger, 0, 5", "common/trigger, 0, 50", "e1u1/trigger, 16, 5"})
    void theLaterGamesHurtTenTimesASecondUnlessSlowed(String texture, int flags, int damagePerSecond) {
        Level level = load(room(), entity("trigger_hurt", key("spawnflags", flags), cube(texture)));

        assertThat(level.zones().get(0).damagePerSecond()).isEqualTo(damagePerSecond);
    }

    @Test
    void aMapForCaptureTheFlagPlaysFromItsTeamSpawnsToo() {
        Level level = load(
                entity("worldspawn", FLOOR),
                point("info_player_deathmatch", 0, 0, 24),
                point("team_CTF_redspawn", -100, 0, 24),
                point("team_CTF_bluespawn", 100, 0, 24));

        assertThat(level.spawns()).hasSize(3);
    }

    private static String cube(String texture) {
        return box(0, 0, 0, 64, 64, 64, texture);
    }

    /** The zone that fills the cube, or else how it treats a hero, a shot and the eye. */
    private static String whatTheCubeIs(Level level) {
        Trace trace = new Trace();
        boolean solid = level.geometry().overlaps(1, 1, -1, 0.4, 0.4, trace);
        for (Zone zone : level.zones()) {
            if (zone.touches(1, 1, -1, 0.4, 0.4, trace) && !solid) {
                return zone.kind().name();
            }
        }
        if (!solid) {
            return level.decor().isEmpty() ? "nothing" : "seen";
        }
        level.geometry().ray(-2, 1, -1, 6, 0, 0, trace);
        boolean drawn = level.geometry().faces().stream()
                .anyMatch(face -> !face.texture().equals("floor"));
        return trace.fraction == 1 ? "clip" : drawn ? "solid" : "unseen";
    }
}
