/* A GDExtension that exposes one handle as the class TurnUndeadHandle, with the method
 * handle_rpc(request: String) -> String. Games call it through turn_undead.gd. */
#include <stdlib.h>

#include "gdextension_interface.h"
#include "turn_undead.h"

#define GET_FUNCTION(type, name) ((GDExtensionInterface##type)(void (*)(void))get_proc_address(name))

/* Godot's String and StringName are each one opaque pointer, which is NULL when they are empty. */
typedef void *GodotString;

static GDExtensionInterfaceGetProcAddress get_proc_address;
static GDExtensionClassLibraryPtr library;
static GodotString class_name, parent_class_name, method_name, argument_name, empty_string;

static void destroy_string(GodotString *string) {
  GET_FUNCTION(VariantGetPtrDestructor, "variant_get_ptr_destructor")(GDEXTENSION_VARIANT_TYPE_STRING)(string);
}

/* Godot calls this where GDScript knows the types. `result` is an initialized String. */
static void handle_typed_call(void *userdata, GDExtensionClassInstancePtr instance,
                              const GDExtensionConstTypePtr *arguments, GDExtensionTypePtr result) {
  GDExtensionInterfaceStringToUtf8Chars encode_utf8 = GET_FUNCTION(StringToUtf8Chars, "string_to_utf8_chars");
  GDExtensionInt byte_count = encode_utf8(arguments[0], NULL, 0);
  char *request = calloc(byte_count + 1, 1);
  if (request) encode_utf8(arguments[0], request, byte_count);
  const char *response = turn_undead_handle_rpc(*(turn_undead **)instance, request);
  free(request);
  destroy_string(result);
  GET_FUNCTION(StringNewWithUtf8Chars, "string_new_with_utf8_chars")(result, response);
}

static void handle_variant_call(void *userdata, GDExtensionClassInstancePtr instance,
                                const GDExtensionConstVariantPtr *arguments, GDExtensionInt argument_count,
                                GDExtensionVariantPtr result, GDExtensionCallError *error) {
  if (argument_count != 1) {
    error->error = argument_count < 1 ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS
                                      : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS;
    error->expected = 1;
    return;
  }
  GodotString request = NULL, response = NULL;
  GET_FUNCTION(VariantStringify, "variant_stringify")(arguments[0], &request);
  handle_typed_call(userdata, instance, &(GDExtensionConstTypePtr){&request}, &response);
  GET_FUNCTION(GetVariantFromTypeConstructor, "get_variant_from_type_constructor")
  (GDEXTENSION_VARIANT_TYPE_STRING)(result, &response);
  destroy_string(&request);
  destroy_string(&response);
}

/* The instance is a pointer to the handle. If that is NULL, each call returns a JSON-RPC error. */
static GDExtensionObjectPtr create_instance(void *userdata, GDExtensionBool notify_postinitialize) {
  turn_undead **instance = malloc(sizeof *instance);
  if (!instance) return NULL;
  *instance = turn_undead_open();
  /* Neither RefCounted nor this class handles NOTIFICATION_POSTINITIALIZE, so it is not sent. */
  GDExtensionObjectPtr object =
      GET_FUNCTION(ClassdbConstructObject2, "classdb_construct_object2")(&parent_class_name);
  GET_FUNCTION(ObjectSetInstance, "object_set_instance")(object, &class_name, instance);
  return object;
}

static void free_instance(void *userdata, GDExtensionClassInstancePtr instance) {
  turn_undead_close(*(turn_undead **)instance);
  free(instance);
}

static void register_class(void *userdata, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  GDExtensionInterfaceStringNameNewWithLatin1Chars create_static_name =
      GET_FUNCTION(StringNameNewWithLatin1Chars, "string_name_new_with_latin1_chars");
  create_static_name(&class_name, "TurnUndeadHandle", 1);
  create_static_name(&parent_class_name, "RefCounted", 1);
  create_static_name(&method_name, "handle_rpc", 1);
  create_static_name(&argument_name, "request", 1);

  GDExtensionClassCreationInfo4 class_info = {
      .is_exposed = 1, .create_instance_func = create_instance, .free_instance_func = free_instance};
  GET_FUNCTION(ClassdbRegisterExtensionClass4, "classdb_register_extension_class4")
  (library, &class_name, &parent_class_name, &class_info);

  GDExtensionPropertyInfo string_info = {.type = GDEXTENSION_VARIANT_TYPE_STRING,
                                         .name = &argument_name,
                                         .class_name = &empty_string,
                                         .hint_string = &empty_string};
  GDExtensionClassMethodArgumentMetadata metadata = GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE;
  GDExtensionClassMethodInfo method_info = {.name = &method_name,
                                            .call_func = handle_variant_call,
                                            .ptrcall_func = handle_typed_call,
                                            .method_flags = GDEXTENSION_METHOD_FLAGS_DEFAULT,
                                            .has_return_value = 1,
                                            .return_value_info = &string_info,
                                            .argument_count = 1,
                                            .arguments_info = &string_info,
                                            .arguments_metadata = &metadata};
  GET_FUNCTION(ClassdbRegisterExtensionClassMethod, "classdb_register_extension_class_method")
  (library, &class_name, &method_info);
}

static void unregister_class(void *userdata, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  GET_FUNCTION(ClassdbUnregisterExtensionClass, "classdb_unregister_extension_class")(library, &class_name);
}

/* The entry_symbol of turn_undead.gdextension. */
GDExtensionBool turn_undead_initialize_extension(GDExtensionInterfaceGetProcAddress proc_address_getter,
                                                 GDExtensionClassLibraryPtr extension_library,
                                                 GDExtensionInitialization *initialization) {
  get_proc_address = proc_address_getter;
  library = extension_library;
  *initialization = (GDExtensionInitialization){.minimum_initialization_level = GDEXTENSION_INITIALIZATION_SCENE,
                                                .initialize = register_class,
                                                .deinitialize = unregister_class};
  return 1;
}
