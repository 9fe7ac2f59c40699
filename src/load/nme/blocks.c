// The one table of blocks. nme.h explains its rows.
#include "load/nme/nme.h"

#include <string.h>

#define CHOICES(member, ...)                                                                                           \
    .choice = member, .choices = (const char* const[]) {                                                               \
        __VA_ARGS__, NULL                                                                                              \
    }

#define PAIR "left:n right:n"
#define SAME "output:n"
#define COLOR_LANES "rgba:4 rgb:3=.rgb r:1=.r g:1=.g b:1=.b a:1=.a"
#define XY_LANES "output:2 x:1=.x y:1=.y"
#define ENCODINGS " convertToGammaSpace:b=false convertToLinearSpace:b=false"
#define IMAGE_SETTINGS ENCODINGS " disableLevelMultiplication:b=false"
#define TEXEL(texel)                                                                                                   \
    "let @self=graph_encode(" texel "*select(@source_level(),1,@disableLevelMultiplication),"                          \
    "@convertToGammaSpace&&!@source_is_gamma,@convertToLinearSpace&&@source_is_gamma);"
#define TURN(angle) "mat2x2f(cos(" angle "),sin(" angle "),-sin(" angle "),cos(" angle "))*"
#define IF(test) "select(@false,@true," test ")"

// The geometry renderer's channels.
#define CHANNELS "worldPosition:3=0 localPosition:3=0 worldNormal:3=0 viewNormal:3=0 viewDepth:1=0 reflectivity:v=0 "
#define SET(input, variable) "if @?" input "{" variable "=@" input ";}"
#define SET_CHANNELS(depth, velocity)                                                                                  \
    "$>geometry_surface;" SET("worldPosition",                                                                         \
                              "position") "if @?worldNormal{normal=normalize(@worldNormal);}"                          \
                                          "$>geometry;if @?viewNormal{view_normal=normalize(@viewNormal);}"            \
                                          "out_local_position=vec4f(@localPosition,f32(@?localPosition));"             \
                                          "out_velocity=vec4f(@" velocity ",f32(@?" velocity                           \
                                          "));" SET("viewDepth", "view_depth") SET("reflectivity", "out_reflectivity") \
                                              SET(depth, "out_screen_depth")

// Easings, of `t`, and of `u` = 1 - t. Those that the editor has differently from the usual ones are kept so.
#define EASE(curve) "let @self_t=@input;var @self=@T();{let t=@self_t;let u=1-t;let s=2*min(t,u);@self=" curve ";}"
#define EASE_BOTH(half) EASE("select(1-(" half ")/2,(" half ")/2,t<@T(.5))")
#define PINNED(curve) "select(" curve ",t,(t==@T(0))|(t==@T(1)))"
#define EASE_POWER(of_t, of_u, of_s) EASE(of_t), EASE("1-" of_u), EASE_BOTH(of_s)

// clang-format off
static const BlockType TYPES[] = {
    // Inputs and outputs
    {"Input", "", SAME, .emit = kish_nme_emit_input},
    {"VertexOutput", "vector:4", "", .emit = kish_nme_emit_vertex_output},
    {"FragmentOutput", "rgba:4=1 rgb:3=@rgba.rgb a:1=@rgba.a glow:-" ENCODINGS, "",
     "$>shade;result=graph_encode(vec4f(select(@rgb,@rgba.rgb,@?rgba),@a),@convertToGammaSpace,@convertToLinearSpace);",
     PER_PIXEL},
    {"Discard", "value:1=1 cutoff:1=@value", "", "if @?value&&@value<@cutoff{discard;}",
     PER_PIXEL | ENDS, NEEDS_MASKING},
    {"FragDepth", "worldPos:4=position,1 viewProjection:m=frame.view_projection depth:1=0", "",
     "let @self=@viewProjection*@worldPos;", PER_PIXEL | ONCE | ENDS, NEEDS_MASKING,
     .in_slots = "$>outputs;@@builtin(frag_depth)depth:f32,$>output;"
     "output.depth=select(@self.z/@self.w,1-@depth,@?depth);"},
    {"ClipPlanes", "worldPosition:3", "", "if dot(@self,vec4f(@worldPosition,1))>0{discard;}", PER_PIXEL | ENDS,
     NEEDS_MASKING, kish_nme_emit_plane},
    {"GeometryTextureOutput", CHANNELS "screenspaceDepth:1=0 linearVelocity:3=0 normalizedViewDepth:1=0 albedo:3=0 "
     "irradiance:3=0", "", NULL, PER_PIXEL | ONCE | ENDS,
     .in_slots = SET_CHANNELS("screenspaceDepth", "linearVelocity") SET("normalizedViewDepth", "out_normalized_depth")
     SET("albedo", "out_albedo") SET("irradiance", "out_irradiance")},
    {"PrePassOutput", CHANNELS "screenDepth:1=0 velocityLinear:3=0 velocity:-", "", NULL, PER_PIXEL | ONCE | ENDS,
     .in_slots = SET_CHANNELS("screenDepth", "velocityLinear")},
    {"NodeMaterialDebug", "debug:- isActive:b=false renderAlpha:b=false", "output:>=debug", NULL, PER_PIXEL | ENDS,
     .emit = kish_nme_emit_debug, .in_slots = "$>shade;if @isActive&&@?debug{result=@self;}"},
    {"Elbow", "input:-", "output:>=input"},
    {"NodeMaterialTeleportIn", "input:-", "output:>=input"},
    {"NodeMaterialTeleportOut", "input:-", "output:>=input"},
    {"MeshAttributeExists", "input:n fallback:n", SAME, .emit = kish_nme_emit_attribute_test},

    // Meshes. The engine has applied their morphs, bones and instances already.
    {"MorphTargets", "position:- normal:- tangent:- uv:- uv2:- color:-",
     "positionOutput:>=position normalOutput:>=normal tangentOutput:>=tangent uvOutput:>=uv uv2Output:>=uv2 "
     "colorOutput:>=color"},
    {"Bones", "matricesIndices:- matricesWeights:- matricesIndicesExtra:- matricesWeightsExtra:- world:-",
     "output:>=world"},
    {"Instances", "world0:- world1:- world2:- world3:- world:-", "output:>=world instanceID:1",
     "f32(select(instance_index,0,instance_index==NO_INSTANCE))", PER_VERTEX | VARIES},

    // Maths
    {"Add", PAIR, SAME, "@left+@right", .for_matrices = "@left+@right"},
    {"Subtract", PAIR, SAME, "@left-@right", .for_matrices = "@left-@right"},
    {"Multiply", PAIR, SAME, "@left*@right", .for_matrices = "@left*@right"},
    {"Divide", PAIR, SAME, "@left/@right"},
    {"Mod", PAIR, SAME, "@left-@right*floor(@left/@right)"},
    {"Min", PAIR, SAME, "min(@left,@right)"},
    {"Max", PAIR, SAME, "max(@left,@right)"},
    {"Scale", "input:n factor:1", SAME, "@input*@factor", .for_matrices = "@input*@factor"},
    {"Pow", "value:n power:n", SAME, "pow(@value,@power)"},
    {"Negate", "value:n", SAME, "-@value"},
    {"OneMinus", "input:n", SAME, "1-@input"},
    {"Opposite", "input:n", SAME, "1-@input"},
    {"Reciprocal", "input:n", SAME, "1/@input", 0, NEEDS_INVERSE, .for_matrices = "graph_inverse(@input)"},
    {"ArcTan2", "x:1 y:1", "output:1", "atan2(@x,@y)"},
    {"Clamp", "value:n minimum:f=0 maximum:f=1", SAME, "min(max(@value,@T(@minimum)),@T(@maximum))"},
    {"Step", "value:n edge:n", SAME, "step(@edge,@value)"},
    {"SmoothStep", "value:n edge0:1 edge1:1", SAME,
     "let @self_t=saturate((@value-@edge0)/(@edge1-@edge0));let @self=@self_t*@self_t*(3-2*@self_t);"},
    {"Lerp", PAIR " gradient:n", SAME, "mix(@left,@right,@gradient)"},
    {"NLerp", "left:N right:N gradient:N", SAME, "normalize(mix(@left,@right,@gradient))"},
    {"Remap", "sourceRange:p=-1,1 targetRange:p=0,1 input:n sourceMin:n=@sourceRange.x sourceMax:n=@sourceRange.y "
     "targetMin:n=@targetRange.x targetMax:n=@targetRange.y", SAME,
     "@targetMin+(@input-@sourceMin)*(@targetMax-@targetMin)/(@sourceMax-@sourceMin)"},
    {"Trigonometry", "input:n", SAME, CHOICES("operation", "cos(@input)", "sin(@input)", "abs(@input)", "exp(@input)",
     "exp2(@input)", "round(@input)", "floor(@input)", "ceil(@input)", "sqrt(@input)", "log(@input)", "tan(@input)",
     "atan(@input)", "acos(@input)", "asin(@input)", "fract(@input)", "sign(@input)", "radians(@input)",
     "degrees(@input)", "@input")},
    {"Conditional", "a:1 b:1 true:n=1 false:n=0", SAME, CHOICES("condition", IF("@a==@b"), IF("@a!=@b"), IF("(@a<@b)"),
     IF("@a>@b"), IF("@a<=@b"), IF("@a>=@b"), IF("(@a+@b)%2>0"), IF("@a+@b>0"), IF("@a*@b>0"))},
    {"Wave", "input:n", SAME, CHOICES("kind", "@input-floor(.5+@input)", "1-2*round(fract(@input))",
     "4*abs(@input-floor(.5+@input))-1")},
    {"Curve", "input:n", SAME, CHOICES("curveType",
     EASE("1-cos(t*1.57075)"), EASE("sin(t*1.57075)"), EASE("(1-cos(t*3.1415))/2"),
     EASE("t*t"), EASE("u*u"), EASE_BOTH("s*s"),
     EASE_POWER("t*t*t", "u*u*u", "s*s*s"),
     EASE_POWER("t*t*t*t", "u*u*u*u", "s*s*s*s"),
     EASE_POWER("t*t*t*t*t", "u*u*u*u*u", "s*s*s*s*s"),
     EASE(PINNED("exp2(-10*u)")), EASE(PINNED("1-exp2(-10*t)")), EASE_BOTH("exp2(10*s-10)*abs(sign(s))"),
     EASE("1-sqrt(1-t*t)"), EASE("sqrt(1-u*u)"), EASE_BOTH("1-sqrt(1-s*s)"),
     EASE("t*t*(2.70158*t-1.70158)"), EASE("u*u*(1.70158-2.70158*u)"),
     EASE_BOTH("s*s*(3.5949095*s-select(@T(3.5949095),@T(2.5949095),t<@T(.5)))"),
     EASE(PINNED("-exp2(-10*u)*sin((t*10-10.75)*2.094333)")), EASE(PINNED("exp2(-10*t)*sin((t*10-.75)*2.094333)+1")),
     EASE(PINNED("step(@T(.5),t)+(step(@T(.5),t)-.5)*exp2(10*s-10)*sin((20*t-11.125)*1.396222)")))},

    // Vectors
    {"Dot", "left:N right:N", "output:1", "dot(@left,@right)"},
    {"Cross", "left:3 right:3", "output:3", "cross(@left,@right)"},
    {"Distance", PAIR, "output:1", "distance(@left,@right)"},
    {"Length", "value:n", "output:1", "length(@value)"},
    {"Normalize", "input:N", SAME, "normalize(@input)"},
    {"Reflect", "incident:3 normal:3", "output:3", "reflect(@incident,@normal)"},
    {"Refract", "incident:3 normal:3 ior:1", "output:3", "refract(@incident,@normal,@ior)"},
    {"Rotate2d", "input:2 angle:1", "output:2", TURN("@angle") "@input"},
    {"Panner", "uv:2 speed:2 time:1", "output:2", "@uv+@speed*@time"},
    {"Twirl", "input:2 strength:1 center:2 offset:2", XY_LANES,
     "let @self_by=@strength*distance(@input,@center);let @self=" TURN("@self_by") "(@input-@center)+@center+@offset;"},
    {"VectorMerger", "x:1=0 y:1=0 z:1=0 w:1=0 xy:2=@x,@y zw:2=@z,@w xyz:3=@xy,@zw.x xyzw:4=@xyz,@zw.y "
     "xSwizzle:s=0 ySwizzle:s=1 zSwizzle:s=2 wSwizzle:s=3", "xyzw:4 xyz:3=.xyz xy:2=.xy zw:2=@zw",
     "vec4f(@xyzw[@xSwizzle],@xyzw[@ySwizzle],@xyzw[@zSwizzle],@xyzw[@wSwizzle])"},
    {"VectorSplitter", "xy:2=0 xyz:3=@xy,0 xyzw:v=@xyz,0", "xyz:3=.xyz xy:2=.xy zw:2=.zw x:1=.x y:1=.y z:1=.z w:1=.w",
     "@xyzw"},

    // Matrices
    {"Transform", "vector:v transform:m complementZ:f=0 complementW:f=1", "output:4 xyz:3=.xyz", NULL, PER_VERTEX,
     .emit = kish_nme_emit_transform},
    {"MatrixBuilder", "row0:4 row1:4 row2:4 row3:4", "output:m", "mat4x4f(@row0,@row1,@row2,@row3)"},
    {"MatrixSplitter", "input:m", "row0:4=@input[0] row1:4=@input[1] row2:4=@input[2] row3:4=@input[3] "
     "col0:4=@self[0] col1:4=@self[1] col2:4=@self[2] col3:4=@self[3]", "transpose(@input)"},
    {"MatrixTranspose", "input:m", "output:m", "transpose(@input)"},
    {"MatrixDeterminant", "input:m", "output:1", "determinant(@input)"},

    // Colour
    {"ColorMerger", "r:1=0 g:1=0 b:1=0 a:1=0 rgb:3=@r,@g,@b rSwizzle:s=0 gSwizzle:s=1 bSwizzle:s=2 aSwizzle:s=3",
     "rgba:4 rgb:3=.rgb", "let @self_c=vec4f(@rgb,@a);"
     "let @self=vec4f(@self_c[@rSwizzle],@self_c[@gSwizzle],@self_c[@bSwizzle],@self_c[@aSwizzle]);"},
    {"ColorSplitter", "rgb:3=0 rgba:4=@rgb,0", COLOR_LANES, "@rgba"},
    {"ColorConverter", "hsl:3=0 rgb:3=graph_from_hsl(@hsl)", "rgb:3 hsl:3=select(@hsl,graph_to_hsl(@rgb),@?rgb)",
     "@rgb",
     0, NEEDS_COLOR},
    {"Desaturate", "color:3 level:1", "output:3",
     "mix(@color,vec3f(min(@color.r,min(@color.g,@color.b))+max(@color.r,max(@color.g,@color.b)))/2,@level)"},
    {"Gradient", "gradient:v=0", "output:3", .emit = kish_nme_emit_gradient},
    {"Posterize", "value:n steps:n", SAME, "floor(@value*@steps)/@steps"},
    {"ReplaceColor", "value:n reference:n distance:1 replacement:n", SAME,
     "select(@value,@replacement,(distance(@value,@reference)<@distance))"},
    {"Fog", "worldPosition:- view:- input:3 fogColor:3", "output:3",
     "var @self=@input;{var rgb=@input;let fog_color=@fogColor;$<fog_srgb;@self=rgb;}", PER_PIXEL},
    {"ImageProcessing", "color:v convertInputToLinearSpace:b=true", "output:4 rgb:3=.rgb",
     "var @self=@color;{let given=graph_encode(@color,!@convertInputToLinearSpace,false).rgb;var rgb=given;"
     "$<process_srgb;@self=vec4f(select(@color.rgb,rgb,any(rgb!=given)),@color.a);}", PER_PIXEL},

    // Textures
    {"ImageSource", "image:t", "source:t=@image dimensions:2=vec2f(textureDimensions(@image))"},
    {"DepthSource", "image:t", "source:t=@image dimensions:2=vec2f(textureDimensions(@image))"},
    {"Texture", "uv:2 source:t lod:1=0" IMAGE_SETTINGS, COLOR_LANES " level:1=@source_level()",
     TEXEL("select(@source@sample(@uv),@source_at(@uv,@lod),@?lod)"), SAMPLES},
    {"CurrentScreen", "uv:2 source:t" IMAGE_SETTINGS, COLOR_LANES, TEXEL("@source@sample(@uv)"), SAMPLES},
    {"SceneDepth", "uv:2 source:t", "depth:1", "@source@sample(@uv).r", SAMPLES},
    {"ReflectionTexture", "position:- worldPosition:3=position worldNormal:3=normal world:- cameraPosition:3=frame.eye "
     "view:m=frame.view source:t", COLOR_LANES, NULL, PER_PIXEL | SLOPES, .emit = kish_nme_emit_reflection},
    {"TriPlanar", "position:3 normal:3 sharpness:1=1 source:t sourceY:t=@source sourceZ:t=@source "
     "projectAsCube:b=false" IMAGE_SETTINGS, COLOR_LANES " level:1=@source_level()",
     "let @self_w=pow(abs(@normal)+1e-9,vec3f(@sharpness));"
     "let @self_s=select(vec3f(1),vec3f(-1),(@normal<vec3f())&vec3(@projectAsCube));"
     "let @self_x=select(@position.yz,@position.zy*vec2f(-@self_s.x,1),@projectAsCube);"
     TEXEL("(mat3x4f(@source@sample(@self_x),@sourceY@sample(@position.zx*vec2f(1,@self_s.y)),"
           "@sourceZ@sample(@position.xy*vec2f(@self_s.z,1)))*@self_w)/dot(@self_w,vec3f(1))"), SAMPLES},
    {"BiPlanar", "position:3 normal:3 sharpness:1=1 source:t sourceY:t=@source" IMAGE_SETTINGS,
     COLOR_LANES " level:1=@source_level()",
     "var @self_c=vec4f();{let n=abs(@normal);"
     "let most=select(select(2,1,n.y>n.z),0,n.x>max(n.y,n.z));"
     "let least=select(select(2,1,(n.y<n.z)),0,(n.x<min(n.y,n.z)));"
     "let next=select(3-most-least,0,most==least);"
     "var p=transpose(mat3x3f(@position,dpdx(@position),dpdy(@position)));"
     "let w=pow(saturate((vec2f(n[most],n[next])-.5773)/.4227)+1e-30,vec2f(@sharpness/8));"
     "@self_c=mat2x4f(@source_along(transpose(mat2x3f(p[(most+1)%3],p[(most+2)%3]))),"
     "@sourceY_along(transpose(mat2x3f(p[(next+1)%3],p[(next+2)%3]))))*w/(w.x+w.y);}" TEXEL("@self_c"),
     PER_PIXEL | SLOPES},

    // Noise
    {"RandomNumber", "seed:2", "output:1", "fract(sin(dot(@seed,vec2f(12.9898,78.233)))*43758.5453)"},
    {"SimplexPerlin3D", "seed:3", "output:1", "graph_simplex(@seed)", 0, NEEDS_NOISE},
    {"WorleyNoise3D", "seed:3 jitter:1 manhattanDistance:b=false", XY_LANES,
     "graph_worley(@seed,@jitter,@manhattanDistance)", 0, NEEDS_NOISE},
    {"VoronoiNoise", "seed:2 offset:1 density:1", "output:1=.x cells:1=.y", "graph_voronoi(@seed*@density,@offset)", 0,
     NEEDS_NOISE},
    {"Cloud", "seed:v chaos:v=0 offsetX:1=0 offsetY:1=0 offsetZ:1=0 octaves:f=6", "output:1",
     "let @self_by=select(vec3f(60,120,75),vec3f(75,120,0),@seed_length==2);"
     "let @self=graph_cloud(@seed.xyz+.1*vec3f(@offsetX,@offsetY,@offsetZ),@chaos.xyz*@self_by+@self_by,@octaves);", 0,
     NEEDS_NOISE},

    // Normals
    {"ViewDirection", "worldPosition:3 cameraPosition:3", "output:3", "normalize(@cameraPosition-@worldPosition)"},
    {"Fresnel", "worldNormal:3 viewDirection:3 bias:1 power:1", "fresnel:1",
     "saturate(pow(@bias+abs(dot(@viewDirection,@worldNormal)),@power))"},
    {"NormalBlend", "normalMap0:3 normalMap1:3", "output:3",
     "vec3f(graph_overlay(@normalMap0.xy,@normalMap1.xy),@normalMap0.z*@normalMap1.z)", 0, NEEDS_COLOR},
    {"TBN", "normal:3 tangent:4 world:m", "TBN:k row0:3=@self[0] row1:3=@self[1] row2:3=@self[2]",
     "mat3x3f(@world[0].xyz,@world[1].xyz,@world[2].xyz)*graph_frame_along(@normal,@tangent.xyz,@tangent.w)", 0,
     NEEDS_FRAMES},
    {"PerturbNormal", "worldPosition:- worldNormal:3 worldTangent:3=0 uv:2 normalMapColor:3 strength:1=1 viewDirection:- "
     "parallaxScale:1=.05 parallaxHeight:- world:- map:- invertX:b=false invertY:b=false "
     "TBN:k=", "output:4 uvOffset:2=@self_shift", NULL,
     PER_PIXEL | SLOPES, NEEDS_FRAMES, kish_nme_emit_perturbation},
    {"HeightToNormal", "input:1 worldPosition:3 worldNormal:3 worldTangent:3=1,0,0 generateInWorldSpace:b=false "
     "automaticNormalizationNormal:b=true", "output:4 xyz:3=.xyz",
     "let @self_n=graph_slope_normal(@input,@worldPosition,"
     "select(@worldNormal,normalize(@worldNormal),@automaticNormalizationNormal));"
     "let @self=vec4f(select(graph_frame_along(@worldNormal,@worldTangent,1)*@self_n*.5+.5,@self_n,"
     "@generateInWorldSpace),0);", PER_PIXEL | SLOPES, NEEDS_FRAMES},

    // The screen, whose y counts upward and whose depth grows with distance
    {"FragCoord", "", "xy:2=.xy xyz:3=.xyz xyzw:4 x:1=.x y:1=.y z:1=.z w:1=.w",
     "vec4f(in.clip.x,f32(frame.height)-in.clip.y,1-in.clip.z,in.clip.w)", PER_PIXEL},
    {"ScreenSize", "", "xy:2 x:1=.x y:1=.y", "vec2f(vec2u(frame.width,frame.height))"},
    {"ScreenSpace", "vector:v worldViewProjection:m", XY_LANES,
     "let @self_clip=@worldViewProjection*@vector;let @self=@self_clip.xy/@self_clip.w*.5+.5;", PER_PIXEL},
    {"AmbientOcclusion", "source:t screenSize:2 radius:f=.0001 area:f=.0075 fallOff:f=.000001", "occlusion:1",
     "graph_occlusion(@source,@source_sampler,@source_flips,vec2f(in.clip.x,f32(frame.height)-in.clip.y)/@screenSize,"
     "@radius,vec2f(@fallOff,@area))", PER_PIXEL, NEEDS_OCCLUSION},
    {"FrontFacing", "", "output:1", "f32(front_facing)", PER_PIXEL},
    {"Derivative", "input:n", "dx:n=dpdx(@self) dy:n=-dpdy(@self)", "@input", PER_PIXEL | SLOPES},

    // Loops
    {"Loop", "input:n iterations:1=0", "output:n index:1=@self_index loopID:o",
     NULL, VARIES, .emit = kish_nme_emit_loop},
    {"StorageRead", "loopID:o", "value:n", .emit = kish_nme_emit_storage},
    {"StorageWrite", "loopID:o value:n", "", .emit = kish_nme_emit_storage},

    // Lights
    {"LightInformation", "worldPosition:3", "direction:3 color:3=@self_light.diffuse/max(@self_most,1e-30) "
     "intensity:1=@self_most",
     "let @self_kind=@self_light.kind&3;"
     "let @self_most=max(@self_light.diffuse.r,max(@self_light.diffuse.g,@self_light.diffuse.b));"
     "let @self=select(@self_light.toward*select(-1.,1.,@self_kind==0),"
     "normalize(@worldPosition-@self_light.position),@self_kind==2);", PER_VERTEX, .emit = kish_nme_choose_light},
    {"Light", "worldPosition:3 worldNormal:3 cameraPosition:3=frame.eye glossiness:1=1 glossPower:1=1024 "
     "diffuseColor:3=1 specularColor:3=1 view:-",
     "diffuseOutput:3=@self[0]*@diffuseColor specularOutput:3=@self[1]*@specularColor "
     "shadow:1=graph_shadow(light_mask,@worldPosition)", NULL, PER_PIXEL, .emit = kish_nme_emit_light},
    {"ShadowMap", "worldPosition:4 viewProjection:m worldNormal:-", "depth:3=vec3f(1-@self.z/@self.w,1,1)",
     "@viewProjection*@worldPosition", PER_PIXEL},

    // PBR. The blocks declare what a PBR material's parameters and maps would, and what follows them runs after it.
    {"PBRMetallicRoughness", "worldPosition:3 worldNormal:3 view:- cameraPosition:- perturbedNormal:3=@worldNormal "
     "baseColor:3=1 metallic:1 roughness:1 ambientOcc:1=1 opacity:1=1 indexOfRefraction:1=1.5 ambientColor:- "
     "reflection:o clearcoat:o sheen:o subsurface:o anisotropy:o iridescence:o "
     "useAlphaTest:b=false alphaTestCutoff:f=.5 useAlphaBlending:b=false unlit:b=false "
     "useRadianceOverAlpha:b=true useSpecularOverAlpha:b=true",
     "lighting:3=.rgb alpha:1=.a shadow:1=graph_shadow(light_mask,position) ambientClr:3=vec3f() "
     "diffuseDir:3=albedo*diffuse_light+graph_backlight[0] diffuseInd:3=albedo*irradiance*occlusion+graph_backlight[1] "
     "specularDir:3=highlight specularInd:3=reflection-graph_coat[1] clearcoatDir:3=graph_coat[0] "
     "clearcoatInd:3=graph_coat[1] sheenDir:3=graph_sheen[0] sheenInd:3=graph_sheen[1] refraction:3=graph_refracted",
     "position=@worldPosition;normal=@worldNormal*side;let base_color=vec4f(@baseColor,@opacity);"
     "let metallic_factor=@metallic;let roughness_factor=@roughness;let emissive_factor=vec3f();"
     "let direct_intensity=1.;let environment_intensity=1.;"
     "let @self_root=(@indexOfRefraction-1)/(@indexOfRefraction+1);let reflectance=@self_root*@self_root;"
     "$>shade;let @self=result;", PER_PIXEL | SLOPES | ONCE, NEEDS_PBR, kish_nme_read_lighting,
     .in_slots = "$>surface;normal=normalize(@perturbedNormal)*side;occlusion=@ambientOcc;"
     "$>adjust;if @?perturbedNormal{horizon=saturate(1+1.1*dot(reflect(-to_eye,normal),smooth_normal));"
     "horizon*=horizon;}"
     "let bent_normal=mirror_normal;"
     "$>lit;if @unlit{rgb=base.rgb;}"
     "$>opacity;if @useAlphaTest&&base.a<@alphaTestCutoff{discard;}let unfogged=rgb;"
     "let over_alpha=dot(luminances,vec2f(vec2(@useRadianceOverAlpha,@useSpecularOverAlpha)));"
     "opacity=select(base.a,saturate(base.a+over_alpha*over_alpha),@useAlphaBlending);$>fog;rgb=unfogged;"},
    {"Reflection", "position:- world:- worldPosition:- worldNormal:- cameraPosition:- view:- color:3=1 "
     "forceIrradianceInFragment:b=false", "reflection:o",
     NULL, PER_PIXEL | ONCE, NEEDS_ENVIRONMENT, kish_nme_read_lighting,
     .in_slots = "$>surface;graph_sky_tint=@color;$>reflect;if !@forceIrradianceInFragment{mirror_normal=normal;}"
     "$>indirect;reflection=radiance_at(mirrored,indirect_alpha)*@color;irradiance*=@color;"},
    {"ClearCoat", "intensity:1=1 roughness:1=0 indexOfRefraction:1=1.5 normalMapColor:3=.5,.5,1 uv:2=0 worldTangent:3=0 "
     "tintColor:3=1 tintAtDistance:1=1 tintThickness:1=1 worldNormal:3=0 TBN:-", "clearcoat:o",
     "let coat_factors=vec2f(@intensity,@roughness);let coat_ior=@indexOfRefraction;"
     "let coat_root_f0=(coat_ior-1)/(coat_ior+1);"
     "let clearcoat_intensity_map=vec4f(1);let clearcoat_roughness_map=vec4f(1);",
     PER_PIXEL | ONCE, NEEDS_CLEARCOAT | NEEDS_FRAMES, kish_nme_read_lighting,
     .in_slots = "$>surface;if @?worldNormal{coat_normal=normalize(@worldNormal);}"
     "let coat_frame=graph_frame(coat_normal,@worldTangent,@uv,side);"
     "if @?normalMapColor{coat_normal=normalize(coat_frame*(@normalMapColor*2-1));}"
     "if any(graph_bump_frame[2]!=vec3f()){"
     "coat_horizon=saturate(1+1.1*dot(reflect(-to_eye,coat_normal),smooth_normal));coat_horizon*=coat_horizon;}"
     // A tint absorbs along the way in and the way out.
     "$>adjust;let coat_absorbs=log(max(@tintColor,vec3f(1e-7)))*@tintThickness/@tintAtDistance;"
     "let coat_way=inverseSqrt(1.0000001-(1-coat_cos_eye*coat_cos_eye)/(coat_ior*coat_ior));"
     "$>coat_light;if @?tintColor{let way=inverseSqrt(1.0000001-(1-coat_cosines.x*coat_cosines.x)/(coat_ior*coat_ior));"
     "graph_under_tint=mix(vec3f(1),exp(coat_absorbs*(way+coat_way)),coat);}"
     "$>layer_light;diffuse*=graph_under_tint;fresnel*=graph_under_tint;"
     "$>indirect;coat_reflection*=graph_sky_tint;"
     "if @?tintColor{graph_under_tint=mix(vec3f(1),exp(coat_absorbs*2*coat_way),coat);}"
     "irradiance*=graph_under_tint;reflected_share*=graph_under_tint;"
     "$>lit;graph_coat=mat2x3f(coat_highlight,coat_reflection);"},
    {"Sheen", "intensity:1=1 color:3=1 roughness:1=0 linkSheenWithAlbedo:b=false albedoScaling:b=false", "sheen:o",
     "let sheen_color_map=vec4f(1);let sheen_roughness_map=vec4f(1);",
     PER_PIXEL | ONCE, NEEDS_SHEEN, kish_nme_read_lighting,
     .in_slots = "$>surface;var sheen_factors=vec4f(@color,@intensity);var bare=1.;"
     "var sheen_roughness_factor=select(roughness,@roughness,@?roughness);"
     // Linked, it takes its share of the base's colour. The division undoes the layer's own factors.
     "if @linkSheenWithAlbedo{bare=pow(max(1-@intensity,1e-7),5);sheen_roughness_factor=@intensity;"
     "let weight=@intensity*select(1-brightest(mix(dielectric,base.rgb,metallic)),1,@albedoScaling);"
     "sheen_factors=vec4f(base.rgb*(1-bare)/max(weight,1e-7),@intensity);}"
     "$>adjust;albedo*=bare;$>reflect;graph_sheen[0]=sheen_light;"
     "$>combine;graph_sheen=mat2x3f(graph_sheen[0]*sheen_color,(sheen_light-graph_sheen[0])*sheen_color);"
     "let untinted=graph_sheen[1];graph_sheen[1]*=graph_sky_tint*graph_under_tint;rgb+=graph_sheen[1]-untinted;"},
    {"Iridescence", "intensity:1=1 indexOfRefraction:1=1.3 thickness:1=400", "iridescence:o",
     "let film_factors=vec4f(@intensity,@indexOfRefraction,@thickness,@thickness);"
     "let iridescence_intensity_map=vec4f(1);let iridescence_thickness_map=vec4f(1);",
     PER_PIXEL | ONCE, NEEDS_IRIDESCENCE},
    {"Anisotropy", "intensity:1=1 direction:2=1,0 uv:2=0 worldTangent:3=0 TBN:k= roughness:-", "anisotropy:o",
     "let anisotropy_factors=vec3f(@direction,@intensity);let anisotropy_map=vec4f(1);",
     PER_PIXEL | ONCE, NEEDS_ANISOTROPY | NEEDS_FRAMES, kish_nme_read_lighting,
     .in_slots = "$>surface;var grain_frame=graph_frame(smooth_normal,@worldTangent,@uv,side);"
     "if @?TBN{grain_frame=@TBN;}if any(graph_bump_frame[2]!=vec3f()){grain_frame=graph_bump_frame;}"
     "$>adjust;if !@?roughness{let groove=select(along,crosswise,stretch>=0);"
     "mirror_normal=normalize(mix(normal,cross(cross(groove,to_eye),groove),abs(stretch)));}"},
    {"Refraction", "intensity:1 tintAtDistance:1=1 volumeIndexOfRefraction:1=0 linkRefractionWithTransparency:b=false",
     "refraction:o", NULL, PER_PIXEL | ONCE,
     NEEDS_REFRACTION, kish_nme_read_lighting,
     .in_slots = "$>combine;{let root=sqrt(reflectance);"
     "let ior=select((1+root)/(1-root),@volumeIndexOfRefraction,@?volumeIndexOfRefraction);"
     "let alpha=mix(alpha_of(roughness),0,saturate(3/ior-2))+blur.y;"
     "var clearness=pow(max(translucency_factors.rgb,vec3f(1e-7)),vec3f(wall/@tintAtDistance));"
     "var share=@intensity;"
     "if @linkRefractionWithTransparency{share*=1-base.a;base.a=1;clearness=saturate(albedo*brightest(albedo));}"
     "let plain_f0=brightest(mix(dielectric,base.rgb,metallic));"
     "var passing=share*(1-mix(brdf.x,brdf.y,plain_f0));$<under_coat;"
     "graph_refracted=radiance_at(refract(-to_eye,bent_normal,1/ior),alpha)*clearness*graph_under_tint*passing;"
     "rgb+=graph_refracted;albedo*=1-share;}"},
    {"SubSurface", "thickness:1=0 tintColor:3=1 translucencyIntensity:1=0 translucencyDiffusionDist:3=1 refraction:o",
     "subsurface:o",
     "let translucency_factors=vec4f(@tintColor,@translucencyIntensity);"
     "let diffusion_distance=@translucencyDiffusionDist;let translucency_thickness=vec2f(@thickness/in.mesh_scale);"
     "let translucency_intensity_map=vec4f(1);let translucency_color_map=vec4f(1);"
     "let translucency_thickness_map=vec4f(1);", PER_PIXEL | ONCE, NEEDS_TRANSLUCENCY,
     .in_slots = "$>coat_light;let back_before=back_light;$>layer_light;"
     "back_light=mix(back_before,back_light,graph_under_tint);"
     "$>reflect;graph_backlight[0]=back_light*transmittance;"
     "$>lit;graph_backlight[1]=back_light*transmittance-graph_backlight[0];"},
};
// clang-format on

const BlockType* kish_nme_find_type(const char* name) {
    static const char PREFIX[] = "BABYLON.";
    if (strncmp(name, PREFIX, strlen(PREFIX)) == 0) name += strlen(PREFIX);
    for (const BlockType* type = TYPES; type < TYPES + KISH_COUNT(TYPES); type++) {
        if (*type->name != *name) continue;
        size_t length = strlen(type->name);
        if (strncmp(name, type->name, length) == 0 && (!name[length] || strcmp(name + length, "Block") == 0))
            return type;
    }
    return NULL;
}

bool kish_nme_next_port(const char** list, Port* port) {
    const char *start = *list, *at = start;
    if (!*at) return false;
    while (*at != ':') at++;
    *port = (Port){start, at[2] == '=' ? at + 3 : NULL, (uint32_t)(at - start), .type = at[1]};
    while (*at && *at != ' ') at++;
    if (port->code) port->code_length = (uint32_t)(at - port->code);
    *list = *at ? at + 1 : at;
    return true;
}

int kish_nme_find_port(const char* list, const char* name, size_t length, Port* port) {
    while (length && name[length - 1] == ' ') length--;
    for (int index = 0; kish_nme_next_port(&list, port); index++) {
        if (port->name_length == length && memcmp(port->name, name, length) == 0) return index;
    }
    return -1;
}
