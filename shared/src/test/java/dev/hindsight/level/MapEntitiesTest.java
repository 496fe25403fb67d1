package dev.hindsight.level;

import static dev.hindsight.level.MapText.FLOOR;
import static dev.hindsight.level.MapText.box;
import static dev.hindsight.level.MapText.entity;
import static dev.hindsight.level.MapText.key;
import static dev.hindsight.level.MapText.load;
import static dev.hindsight.level.MapText.point;
import static dev.hindsight.level.MapText.room;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.math.Angles;
import dev.hindsight.level.check.Warning;
import dev.hindsight.level.geometry.Face;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Material;
import dev.hindsight.level.geometry.Spot;
import dev.hindsight.level.geometry.Texture;
import dev.hindsight.level.geometry.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapEntitiesTest {
    private static final String CUBE = box(0, 0, 0, 64, 64, 64, "stone");
    private final Trace trace = new Trace();

    static String everyEntity() {
        return room(box(200, 200, 0, 264, 264, 16, "*lava1"))
                + entity("func_train", key("target", "a"), key("speed", 125), box(0, 0, 0, 64, 64, 16, "plat"))
                + point("path_corner", 0, 0, 0, key("targetname", "a"), key("target", "b"), key("wait", 0.8))
                + point("path_corner", 200, 0, 0, key("targetname", "b"))
                + entity("func_plat", box(-64, -64, 0, 0, 0, 104, "plat"))
                + entity("func_gate", box(300, 0, 0, 316, 64, 96, "grate"))
                + entity("trigger_teleport", key("target", "exit"), CUBE)
                + point("info_teleport_destination", 320, 320, 0, key("targetname", "exit"), key("angle", 180))
                + entity("trigger_push", key("angle", -1), key("speed", 64), CUBE)
                + entity("func_spawnroom", key("side", "defenders"), key("stage", 1), CUBE)
                + point("payload_path", 64, 64, 0, key("targetname", "p3"))
                + point("payload_path", 0, 0, 0, key("target", "p2"))
                + point("payload_path", 64, 0, 0, key("targetname", "p2"), key("target", "p3"), key("checkpoint", 1))
                + point("item_health", 100, 100, 40);
    }

    @ParameterizedTest
    @ValueSource(strings = {"func_detail", "func_wall", "func_group"})
    void detailWallsAndGroupsAreWorldGeometry(String className) {
        assertThat(load(room(), entity(className, CUBE)).geometryHash())
                .isEqualTo(load(room(CUBE)).geometryHash());
    }

    @Test
    void anOmittedLayerIsLeftOutWithItsGroupsAndEntities() {
        String layer = entity(
                "func_group",
                key("_tb_type", "_tb_layer"),
                key("_tb_id", 1),
                key("_tb_layer_omit_from_export", 1),
                CUBE);
        String group = entity("func_group", key("_tb_type", "_tb_group"), key("_tb_id", 2), key("_tb_layer", 1), CUBE);
        String members = entity("func_detail", key("_tb_group", 2), CUBE)
                + point("info_player_deathmatch", 200, 0, 24, key("_tb_layer", 1));

        Level omitted = load(room(), layer, group, members);
        Level exported = load(room(), layer.replace("omit_from_export", "hidden"), group, members);

        assertThat(omitted.solidCount()).isEqualTo(1);
        assertThat(omitted.spawns()).hasSize(1);
        assertThat(exported.solidCount()).isEqualTo(4);
        assertThat(exported.spawns()).hasSize(2);
    }

    @Test
    void triggersLiquidsAndIllusionsAreNotSolid() {
        Level level = load(
                room(CUBE.replace("stone", "*WATER0"), CUBE.replace("stone", "trigger")),
                entity("func_illusionary", CUBE),
                entity("trigger_hurt", CUBE));

        assertThat(level.geometry().overlaps(1, 1, -1, 0.4, 0.4, trace)).isFalse();
        assertThat(level.decor()).extracting(Face::material).contains(Material.WATER, Material.STONE);
        assertThat(level.zones()).extracting(Zone::kind).containsExactly(Zone.Kind.WATER, Zone.Kind.HURT);
        assertThat(level.zones())
                .allMatch(zone -> zone.touches(1, 1, -1, 0.4, 0.4, trace) && !zone.touches(4, 1, -1, 0.4, 0.4, trace));
    }

    @Test
    void clipStopsHeroesButIsNotSeenOrShot() {
        Geometry world = load(room(CUBE.replace("stone", "CLIP"))).geometry();

        world.ray(-2, 1, -1, 6, 0, 0, trace);
        assertThat(trace.fraction).isEqualTo(1);
        world.sweep(-2, 1, -1, 6, 0, 0, 0.5, 0.5, trace);
        assertThat(trace.fraction).isCloseTo(0.25, within(0.001));
        assertThat(world.faces()).extracting(Face::texture).containsOnly("floor");
    }

    @Test
    void aSpawnIsMovedOutOfAWallAndDroppedToTheFloor() {
        Level level = load(entity("worldspawn", FLOOR, CUBE), point("info_player_start", -4, 32, 30, key("angle", 90)));

        Spawn spawn = level.spawns().get(0);
        assertThat(spawn.x()).isBetween(-0.8, -Walker.HALF_WIDTH);
        assertThat(spawn.y()).isCloseTo(0, within(0.01));
        assertThat(spawn.yaw()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"180", "-180", "540", "36000000180"})
    void wholeTurnsMakeNoDifferenceToAnAngle(String degrees) {
        Level level = load(entity("worldspawn", FLOOR), point("info_player_start", 0, 0, 30, key("angle", degrees)));

        assertThat(level.spawns().get(0).yaw()).isEqualTo(Angles.QUARTER);
    }

    @Test
    void aTrainWaitsRunsAndReturns() {
        Mover train = load(everyEntity()).movers().get(0);

        assertThat(train.periodTicks()).isEqualTo(250);
        assertThat(train.positionAt(50, new Vector3d())).isEqualTo(new Vector3d(1, 0, -1));
        assertThat(train.positionAt(150, new Vector3d())).isEqualTo(new Vector3d(7.25, 0, -1));
        assertThat(train.positionAt(200 - 250, new Vector3d())).isEqualTo(new Vector3d(4.125, 0, -1));
    }

    @Test
    void aTrainThatLoopsBackToALaterCornerTakesTheWayInOnce() {
        Mover train = MapText.fixture("train-with-a-loop").movers().get(0);
        Vector3d at = new Vector3d();

        assertThat(train.stops()).hasSize(4);
        assertThat(train.positionAt(0, at)).isEqualTo(new Vector3d(0.5, 0, -0.5));
        assertThat(train.positionAt(40, at)).isEqualTo(new Vector3d(2.5, 0, -0.5));
        assertThat(train.positionAt(160, at)).isEqualTo(new Vector3d(4.5, 0, -4.5));
        assertThat(train.positionAt(40 + train.periodTicks(), at)).isEqualTo(new Vector3d(2.5, 0, -0.5));
        for (int tick = 40; tick < 1000; tick++) {
            Vector3d next = train.positionAt(tick + 1, new Vector3d());
            assertThat(train.positionAt(tick, at).x).isGreaterThanOrEqualTo(2.5);
            assertThat(next.distance(at)).isCloseTo(0.05, within(0.001));
        }
    }

    @Test
    void aSpawnRoomWithNoSideIsTheAttackersAndOneWithAnUnknownSideWarns() {
        assertThat(MapText.fixture("spawn-room-defaults").zones().get(0).side()).isEqualTo(Side.ATTACKERS);
        assertThat(load(room(), entity("func_spawnroom", key("side", "red"), CUBE))
                        .warnings())
                .singleElement()
                .matches(warning -> warning.message().contains("attackers or defenders"));
    }

    @Test
    void aMissingKeyMeansTheDefaultThatTheEditorShows() throws IOException {
        String definitions = Files.readString(Path.of("../trenchbroom/Hindsight/Hindsight.fgd"));
        Pattern defaultOfKey = Pattern.compile("(\\w+)\\(\\w+\\) : \"[^\"]*\" : \"?([\\w.]+)");
        String bare = everyEntity().replaceAll("\"(speed|wait|angle|side|stage|checkpoint)\" .*\n", "")
                + entity("trigger_hurt", CUBE)
                + point("info_control_point", 0, 0, 0);
        String spelled = bare;
        for (MatchResult type : Pattern.compile("@\\w+Class([^=]*)= (\\w+)([^@]*)")
                .matcher(definitions)
                .results()
                .toList()) {
            // The keys of a base class are given to every entity.
            String place = type.group().startsWith("@BaseClass") ? "\"classname\"" : key("classname", type.group(2));
            for (MatchResult key : defaultOfKey.matcher(type.group(3)).results().toList()) {
                assertThat(spelled).contains(place);
                spelled = spelled.replace(place, key(key.group(1), key.group(2)) + place);
            }
        }

        assertThat(spelled).contains(key("side", "attackers"), key("wait", 1.5), key("stage", 0));
        assertThat(load(spelled))
                .usingRecursiveComparison()
                .ignoringFieldsMatchingRegexes("source", ".*\\.line")
                .isEqualTo(load(bare));
    }

    @Test
    void liftsTriggersGatesAndTheCartPathAreRead() {
        Level level = load(everyEntity());

        assertThat(level.warnings()).isEmpty();
        assertThat(level.movers().get(1).stops()).containsExactly(new Spot(-1, -3, 1), new Spot(-1, 0, 1));
        assertThat(level.gates().get(0).position()).isEqualTo(new Spot(9.625, 0, -1));
        assertThat(level.zones().get(0).damagePerSecond()).isPositive();
        assertThat(level.zones().get(1).target().z()).isEqualTo(-10);
        assertThat(level.zones().get(1).yaw()).isEqualTo(Angles.QUARTER);
        assertThat(level.zones().get(2).target().y()).isCloseTo(20, within(1e-6));
        assertThat(level.zones().get(3).side()).isEqualTo(Side.DEFENDERS);
        assertThat(level.cartPath().checkpoints()).containsExactly(2.0);
        assertThat(level.cartPath().positionAt(3, new Vector3d())).isEqualTo(new Vector3d(2, 0, -1));
        assertThat(level.healthPacks().get(0).y()).isCloseTo(0, within(0.01));
    }

    @Test
    void whatIsIgnoredIsListedOnce() {
        Level level = load(room(), entity("func_door", CUBE), point("monster_dog", 0, 0, 0), entity("func_door", CUBE));

        assertThat(level.warnings())
                .extracting(Warning::message)
                .containsExactly("ignored entities: func_door, monster_dog");
    }

    @ParameterizedTest
    @CsvSource({
        "mmetal1_3,METAL",
        "e1u1/floor3_1,FLOOR",
        "sky4,SKY",
        "*slime0,SLIME",
        "e1u1/lava,LAVA",
        "lavarock,STONE",
        "tlight02,GLOW"
    })
    void aMaterialIsChosenFromTheTextureName(String name, Material material) {
        assertThat(new Texture(name).material).isEqualTo(material);
    }
}
